from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from games.boards.catalog import measured_patience
from games.engine.deals import MAX_DEAL
from games.engine.errors import BadInput, excerpt
from games.engine.parallel import map_in_order
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import solve
from games.engine.record import Record
from games.management import base
from games.management.generating import games_or_all, writing_into
from games.measured import verdicts


class Command(base.Command):
    help = "Solves the first deals of each patience variant, and stores their verdicts."

    def add_arguments(self, parser: CommandParser) -> None:
        games = ", ".join(measured_patience())
        parser.add_argument("games", metavar="GAME", nargs="*", help=f"{games} (default: all)")
        parser.add_argument("--deals", type=base.positive_int, default=10_000, metavar="N")
        parser.add_argument("--jobs", type=base.positive_int, default=1, metavar="J")
        parser.add_argument("--into", type=Path, default=verdicts.FOLDER, metavar="FOLDER")

    def handle(self, *args: Any, **options: Any) -> None:
        slugs = games_or_all(options["games"], measured_patience())
        count, folder = options["deals"], options["into"]
        if count > MAX_DEAL:
            raise BadInput("deal-out-of-range", text=excerpt(str(count)), limit=MAX_DEAL)
        with writing_into(folder):
            for slug in slugs:
                for name, judge in _judges(slug):
                    judged = map_in_order(judge, range(1, count + 1), options["jobs"])
                    letters = "".join(self.progress(judged, count))
                    command = f"solitaire verdicts {slug} --deals {count}"
                    verdicts.write_letters(folder, name, letters, command)
                    self._report(name, verdicts.share_of(letters))

    def _report(self, name: str, share: verdicts.Share) -> None:
        self.report(
            f"{name}: {share.winnable} of {share.deals} winnable "
            f"[{share.low:.2%}, {share.high:.2%}], {share.unknown} unknown"
        )


def _judges(slug: str) -> Iterator[tuple[str, Callable[[int], str]]]:
    """The name of each of a game's files, and what gives a deal its letter there."""
    rules = measured_patience()[slug].rules
    for variant in rules.variants:
        yield verdicts.name_of(rules(variant)), partial(_solved, rules(variant))
    if rules is AcesUp:
        yield verdicts.AT_ONCE, partial(_removing_at_once, True)
        yield verdicts.LONE_CARDS_STAY, partial(_removing_at_once, False)


def _solved(rules: AnyPatience, deal: int) -> str:
    return verdicts.letter_of(solve(Record(rules, deal), inf, verdicts.MOST_NODES))


def _removing_at_once(lone_cards_move: bool, deal: int) -> str:
    from games.engine.patience.aces_up.solver import wins_removing_at_once

    wins = wins_removing_at_once(deal, lone_cards_move)
    return verdicts.QUICK_WIN if wins else verdicts.LOSS
