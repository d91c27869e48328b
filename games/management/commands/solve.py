from functools import partial

from django.core.management.base import CommandParser

from games.boards.catalog import PATIENCE_GAMES
from games.engine.notation import split_moves
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import Solution, solve
from games.engine.record import Deal, Record
from games.management.base import Deals, GameCommand, positive_float


class Command(GameCommand[AnyPatience]):
    help = "Searches for a win with all cards known, from the start or after --moves."
    games = PATIENCE_GAMES
    takes = ("--moves", "--jobs", "--json")

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--seconds", type=positive_float, default=10, metavar="S", help="a deal (default 10)"
        )

    def run(self, rules: AnyPatience, deals: Deals) -> None:
        work = partial(_solved, rules, split_moves(self.options["moves"]), self.options["seconds"])
        for deal, solution in zip(deals, self.each(work, deals), strict=True):
            self.emit_deal(
                deal,
                _described(solution),
                verdict=solution.verdict,
                moves=solution.moves,
                seconds=round(solution.seconds, 6),
                nodes=solution.nodes,
            )


def _solved(rules: AnyPatience, moves: list[str], seconds: float, deal: Deal) -> Solution:
    return solve(Record(rules, deal).play_all(moves), seconds)


def _described(solution: Solution) -> str:
    effort = f"{solution.seconds:.3f} s, {solution.nodes:,} positions"
    if solution.verdict == "unknown":
        return f"unknown, the search reached its limit ({effort})"
    return f"{solution.verdict} ({effort})\n{' '.join(solution.moves)}".rstrip()
