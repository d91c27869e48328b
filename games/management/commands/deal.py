from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.boards.catalog import GAMES
from games.engine.game import AnyRules
from games.engine.record import Deal, Record
from games.engine.tricks.lively import lively_among
from games.engine.tricks.rules import TrickRules
from games.management.base import Deals, GameCommand


class Command(GameCommand[AnyRules]):
    help = "Shows the layout of each deal."
    games = GAMES

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--lively", action="store_true", help="trick games: only lively deals")

    def run(self, rules: AnyRules, deals: Deals) -> None:
        for deal in self._lively(rules, deals) if self.options["lively"] else deals:
            record = Record(rules, deal)
            state, deck = record.state, record.deck
            fields: dict[str, Any] = {"deck": deck}
            if isinstance(rules, TrickRules):
                fields |= {"hands": state.hands, "blind": state.blind}
            layout = (
                f"{self.game.name}\n{rules.diagram(state)}\nDealing order: {' '.join(deck)}\n\n"
            )
            self.emit_deal(deal, layout, **fields)

    def _lively(self, rules: AnyRules, deals: Deals) -> Iterator[Deal]:
        if not isinstance(rules, TrickRules):
            raise CommandError(f"{self.game.name} has no bidding, so it takes no --lively.")
        deal = None
        for deal in lively_among(rules, deals):
            yield deal
        if deal is None:
            self.stderr.write("None of these deals is lively.")
