from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandError

from games.boards.catalog import GAMES
from games.engine.game import AnyRules
from games.engine.record import Deal, Record
from games.engine.tricks.lively import lively_among
from games.engine.tricks.rules import TrickRules
from games.management.base import Deals, GameCommand


class Command(GameCommand[AnyRules]):
    help = "Shows the layout of each deal."
    games = GAMES
    takes = ("--seats", "--lively", "--json")

    def run(self, rules: AnyRules, deals: Deals) -> None:
        for deal in self._lively(rules, deals) if self.options["lively"] else deals:
            record = Record(rules, deal)
            state, deck = record.state, record.deck
            fields: dict[str, Any] = {"deck": deck}
            if isinstance(rules, TrickRules):
                fields |= {"hands": state.hands, "blind": state.blind}
            lines = self.game.name, rules.diagram(state), f"Dealing order: {' '.join(deck)}"
            self.emit_deal(deal, "\n".join(lines) + "\n\n", **fields)

    def _lively(self, rules: AnyRules, deals: Deals) -> Iterator[Deal]:
        if not isinstance(rules, TrickRules):
            raise CommandError(f"{self.game.name} has no bidding, so it takes no --lively.")
        deal = None
        for deal in lively_among(rules, deals):
            yield deal
        if deal is None:
            self.stderr.write("None of these deals is lively.")
