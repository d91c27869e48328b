from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from msgspec.structs import replace

from games.catalog import PATIENCE_GAMES, TRICK_GAMES
from games.engine.parallel import map_in_order
from games.engine.puzzles import patience, tricks
from games.engine.puzzles.puzzle import Puzzle
from games.management import base
from games.management.generating import games_or_all, writing_into
from games.measured import puzzles

_PATIENCE_SIZE, _TRICK_SIZE = 500, 200
# Far from the graded and the daily deals, so that no puzzle gives one of those away.
_FIRST_DEAL = 20_000_001


class Command(base.Command):
    help = "Cuts puzzles from real deals and proves them. Those in the folder keep their numbers."

    def add_arguments(self, parser: CommandParser) -> None:
        games = ", ".join(_cutters())
        parser.add_argument("games", metavar="GAME", nargs="*", help=f"{games} (default: all)")
        parser.add_argument("--size", type=base.positive_int, metavar="N", help="puzzles a game")
        parser.add_argument("--jobs", type=base.positive_int, default=1, metavar="J")
        parser.add_argument("--into", type=Path, default=puzzles.FOLDER, metavar="FOLDER")

    def handle(self, *args: Any, **options: Any) -> None:
        cutters, folder = _cutters(), options["into"]
        slugs = games_or_all(options["games"], cutters)
        with writing_into(folder):
            for slug in slugs:
                size = options["size"] or (_TRICK_SIZE if slug in TRICK_GAMES else _PATIENCE_SIZE)
                found = puzzles.read(slug, folder)
                deals = count(found[-1].deal + 1 if found else _FIRST_DEAL)
                if (missing := size - len(found)) > 0:
                    with closing(map_in_order(cutters[slug], deals, options["jobs"])) as cuts:
                        new = islice(filter(None, cuts), missing)
                        for puzzle in self.progress(new, missing, "puzzle"):
                            found.append(replace(puzzle, id=len(found) + 1))
                    puzzles.write(
                        slug, folder, found, f"solitaire cut-puzzles {slug} --size {size}"
                    )
                self.report(f"{slug}: {len(found)} puzzles, the last from deal {found[-1].deal}")


def _cutters() -> dict[str, Callable[[int], Puzzle | None]]:
    return {
        slug: partial(patience.cut, game.rules())
        for slug, game in PATIENCE_GAMES.items()
        if game.rules.parts.endings
    } | {slug: partial(tricks.cut, game.rules) for slug, game in TRICK_GAMES.items()}
