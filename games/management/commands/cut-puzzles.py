from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from django.core.management.base import CommandError

from games.boards.catalog import GAMES, PATIENCE_GAMES, TRICK_GAMES, rules_of
from games.engine.game import AnyRules
from games.engine.parallel import map_in_order
from games.engine.patience.catalog import parts_of
from games.engine.puzzles import patience, tricks
from games.engine.puzzles.mixing import Collection, Mix
from games.engine.puzzles.proving import Search, candidate_at, proven
from games.engine.puzzles.puzzle import Puzzle
from games.engine.record import Record
from games.management.generating import GeneratingCommand
from games.measured import puzzles

# Far from the graded and the daily deals, so that no puzzle gives one of those away.
_FIRST_DEAL = 20_000_001


class _Cutter(NamedTuple):
    mix: Mix
    cut: Callable[[bool, int], list[Puzzle]]
    search: Callable[[Any], Search]
    """For the position after a record."""


def _cutters() -> Iterator[tuple[str, _Cutter]]:
    for slug, game in PATIENCE_GAMES.items():
        if endings := parts_of(game.rules).endings:
            cut = partial(patience.cut, game.rules())
            yield slug, _Cutter(endings().mix, cut, lambda at: patience.search_of(at.rules))
    for slug, trick_game in TRICK_GAMES.items():
        cut = partial(tricks.cut, trick_game.rules)
        yield slug, _Cutter(tricks.MIX, cut, lambda at: tricks.OpenSearch(at.rules, at.state))


_CUTTERS = dict(_cutters())


class Command(GeneratingCommand[AnyRules]):
    help = "Cuts puzzles from real deals and proves them. Those in the folder keep their numbers."
    games = {slug: GAMES[slug] for slug in _CUTTERS}
    size_help = "puzzles a game"
    default_folder = puzzles.FOLDER

    def generate(self, game: type[AnyRules], part: str) -> None:
        slug, mix = game.slug, _CUTTERS[game.slug].mix
        size = self.size or mix.size
        found = Collection(mix, size)
        for position in puzzles.positions(slug, self.folder):
            found.add(_proven_again(slug, position))
        new = _filling(slug, found, mix.size, self.options["jobs"])
        for _ in self.progress(new, max(found.missing, 0), "puzzle"):
            pass
        puzzles.write(slug, self.folder, found.puzzles, self.made_by(size))
        used = size - found.missing
        self.report(f"{slug}: {used} puzzles and {len(found.puzzles) - used} retired ones")


def _filling(slug: str, found: Collection, sample: int, jobs: int) -> Iterator[None]:
    """The first `sample` puzzles are taken as they come, and later ones only if they are wanted."""
    while found.missing > 0:
        thorough = len(found.puzzles) >= sample
        cut = partial(_CUTTERS[slug].cut, thorough)
        deals = count(found.puzzles[-1].deal + 1 if found.puzzles else _FIRST_DEAL)
        with closing(map_in_order(cut, deals, jobs)) as cuts:
            for some in filter(None, cuts):
                if puzzle := found.most_wanted(some) if thorough else some[0]:
                    found.add(_proven_again(slug, puzzle))
                    if not found.puzzles[-1].retired:
                        yield
                    if not found.missing or len(found.puzzles) == sample:
                        break


def _proven_again(slug: str, position: puzzles.Position | Puzzle) -> Puzzle:
    """By a search of its own, so that the outcome depends on the position alone."""
    rules = rules_of(slug, position.variant, position.seats)
    record = Record(rules, position.deal, tuple(position.moves.split()))
    if (candidate := candidate_at(_CUTTERS[slug].search(record), record)) is None:
        raise CommandError(f"The {slug} puzzle from deal {position.deal} no longer holds.")
    return proven(candidate)
