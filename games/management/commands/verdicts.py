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
from games.engine.patience.catalog import parts_of
from games.engine.patience.parts import needed
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import solve
from games.engine.record import Record
from games.management import base
from games.management.generating import games_or_all, writing_into
from games.measured import verdicts

_DEALS = 10_000


class Command(base.Command):
    help = "Solves the first deals of each patience variant, and stores their verdicts."

    def add_arguments(self, parser: CommandParser) -> None:
        games = ", ".join(measured_patience())
        parser.add_argument("games", metavar="GAME", nargs="*", help=f"{games} (default: all)")
        parser.add_argument(
            "--deals", type=base.positive_int, metavar="N", help="default: as many as are shipped"
        )
        parser.add_argument("--jobs", type=base.positive_int, default=1, metavar="J")
        parser.add_argument("--into", type=Path, default=verdicts.FOLDER, metavar="FOLDER")

    def handle(self, *args: Any, **options: Any) -> None:
        slugs = games_or_all(options["games"], measured_patience())
        wanted, folder = options["deals"], options["into"]
        if (wanted or 0) > MAX_DEAL:
            raise BadInput("deal-out-of-range", text=excerpt(str(wanted)), limit=MAX_DEAL)
        with writing_into(folder):
            for slug in slugs:
                for name, judge, usual in _judges(slug):
                    count = wanted or usual
                    judged = map_in_order(judge, range(1, count + 1), options["jobs"])
                    letters = "".join(self.progress(judged, count))
                    command = f"solitaire verdicts {slug}" + (
                        f" --deals {wanted}" if wanted else ""
                    )
                    verdicts.write_letters(folder, name, letters, command)
                    self._report(name, verdicts.share_of(letters))

    def _report(self, name: str, share: verdicts.Share) -> None:
        self.report(
            f"{name}: {share.winnable} of {share.deals} winnable "
            f"[{share.low:.2%}, {share.high:.2%}], {share.unknown} unknown"
        )


def _judges(slug: str) -> Iterator[tuple[str, Callable[[int], str], int]]:
    """The name of each of a game's files, what gives a deal its letter there, and its deals."""
    rules = measured_patience()[slug].rules
    sizes = needed(parts_of(rules).measurements).verdict_deals
    for each in map(rules, rules.variants):
        yield verdicts.name_of(each), partial(_solved, each), sizes.get(each.variant, _DEALS)
    if rules is AcesUp:
        yield verdicts.AT_ONCE, partial(_removing_at_once, True), _DEALS
        yield verdicts.LONE_CARDS_STAY, partial(_removing_at_once, False), _DEALS


def _solved(rules: AnyPatience, deal: int) -> str:
    return verdicts.letter_of(solve(Record(rules, deal), inf, verdicts.MOST_NODES))


def _removing_at_once(lone_cards_move: bool, deal: int) -> str:
    from games.engine.patience.aces_up.solver import wins_removing_at_once

    wins = wins_removing_at_once(deal, lone_cards_move)
    return verdicts.QUICK_WIN if wins else verdicts.LOSS
