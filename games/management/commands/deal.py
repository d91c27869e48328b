from typing import Any

from games.catalog import GAMES
from games.engine.game import AnyRules
from games.engine.record import Record
from games.engine.tricks.rules import TrickRules
from games.management.base import Deals, GameCommand


class Command(GameCommand[AnyRules]):
    help = "Shows the layout of each deal."
    games = GAMES

    def run(self, rules: AnyRules, deals: Deals) -> None:
        for deal in deals:
            record = Record(rules, deal)
            state, deck = record.state, record.deck
            fields: dict[str, Any] = {"deck": deck}
            if isinstance(rules, TrickRules):
                fields |= {"hands": state.hands, "blind": state.blind}
            layout = (
                f"{self.game.name}\n{rules.diagram(state)}\nDealing order: {' '.join(deck)}\n\n"
            )
            self.emit_deal(deal, layout, **fields)
