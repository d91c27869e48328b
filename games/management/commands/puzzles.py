from typing import Any

from django.core.management.base import CommandParser

from games.boards.catalog import GAMES
from games.management import base
from games.measured import puzzles
from games.play.addresses import address
from games.trainer.library import try_at


class Command(base.Command):
    help = "Lists a game's puzzles with their answers."
    takes = ("--json",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))

    def handle(self, *args: Any, **options: Any) -> None:
        slug = base.read_game(options["game"], GAMES)
        for entry in puzzles.in_use(slug):
            start = try_at(slug, entry.id)
            puzzle, best = start.puzzle, start.right_moves
            link = address("puzzle", slug, puzzle.id, language="de")
            fields = {
                "id": puzzle.id,
                "variant": puzzle.variant,
                **({"seats": puzzle.seats} if puzzle.seats else {}),
                "deal": puzzle.deal,
                "moves": start.record.moves,
                "best": best,
                "chance": puzzle.chance,
                "simple_chance": puzzle.simple_chance,
                "rating": puzzle.rating,
                "ideas": list(puzzle.ideas),
                "address": link,
            }
            words = f"{' or '.join(best)} wins {puzzle.chance:.0%}, rated {puzzle.rating}, {link}"
            self.emit(f"Puzzle {puzzle.id}: {words}", **fields)
