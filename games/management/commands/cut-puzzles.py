from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, cast

from django.core.management.base import CommandError, CommandParser

from games.boards.catalog import PATIENCE_GAMES, TRICK_GAMES, rules_of
from games.engine.parallel import map_in_order
from games.engine.patience.catalog import parts_of
from games.engine.patience.rules import AnyPatience
from games.engine.puzzles import patience, tricks
from games.engine.puzzles.mixing import Collection, Mix
from games.engine.puzzles.proving import Search, candidate_at, proven
from games.engine.puzzles.puzzle import Puzzle
from games.engine.record import Record
from games.engine.tricks.rules import TrickRules
from games.management import base
from games.management.generating import games_or_all, writing_into
from games.measured import puzzles

# Far from the graded and the daily deals, so that no puzzle gives one of those away.
_FIRST_DEAL = 20_000_001


class Command(base.Command):
    help = "Cuts puzzles from real deals and proves them. Those in the folder keep their numbers."

    def add_arguments(self, parser: CommandParser) -> None:
        games = ", ".join(_mixes())
        parser.add_argument("games", metavar="GAME", nargs="*", help=f"{games} (default: all)")
        parser.add_argument("--size", type=base.positive_int, metavar="N", help="puzzles a game")
        parser.add_argument("--jobs", type=base.positive_int, default=1, metavar="J")
        parser.add_argument("--into", type=Path, default=puzzles.FOLDER, metavar="FOLDER")

    def handle(self, *args: Any, **options: Any) -> None:
        mixes, folder = _mixes(), options["into"]
        slugs = games_or_all(options["games"], mixes)
        with writing_into(folder):
            for slug in slugs:
                size = options["size"] or mixes[slug].size
                found = Collection(mixes[slug], size)
                for position in puzzles.positions(slug, folder):
                    found.add(_proven_again(slug, position))
                new = _filling(slug, found, mixes[slug].size, options["jobs"])
                for _ in self.progress(new, max(found.missing, 0), "puzzle"):
                    pass
                made_by = f"solitaire cut-puzzles {slug} --size {size}"
                puzzles.write(slug, folder, found.puzzles, made_by)
                used = size - found.missing
                self.report(f"{slug}: {used} puzzles and {len(found.puzzles) - used} retired ones")


def _mixes() -> dict[str, Mix]:
    return {
        slug: endings().mix
        for slug, game in PATIENCE_GAMES.items()
        if (endings := parts_of(game.rules).endings)
    } | dict.fromkeys(TRICK_GAMES, tricks.MIX)


def _filling(slug: str, found: Collection, sample: int, jobs: int) -> Iterator[None]:
    """The first `sample` puzzles are taken as they come, and later ones only if they are wanted."""
    while found.missing > 0:
        thorough = len(found.puzzles) >= sample
        if slug in TRICK_GAMES:
            cut = partial(tricks.cut, TRICK_GAMES[slug].rules, thorough)
        else:
            cut = partial(patience.cut, PATIENCE_GAMES[slug].rules(), thorough)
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
    search: Search = (
        tricks.OpenSearch(rules, record.state)
        if isinstance(rules, TrickRules)
        else patience.search_of(cast(AnyPatience, rules))
    )
    if (candidate := candidate_at(search, record)) is None:
        raise CommandError(f"The {slug} puzzle from deal {position.deal} no longer holds.")
    return proven(candidate)
