from typing import Any

from games.boards.catalog import GAMES
from games.engine.game import AnyRules
from games.engine.tricks.settlement import settle
from games.management.base import Deals, GameCommand


class Command(GameCommand[AnyRules]):
    help = "Plays moves, then shows the position, its status and the legal moves."
    games = GAMES
    takes = ("--seats", "--moves", "--json")

    def run(self, rules: AnyRules, deals: Deals) -> None:
        for deal in deals:
            state = self.record(rules, deal).state
            status, legal = rules.status(state), rules.legal_moves(state)
            fields: dict[str, Any] = {"status": status, "legal": legal}
            lines = [status, rules.diagram(state), f"Legal moves: {' '.join(legal) or 'none'}"]
            if status == "over":
                fields["stakes"] = settle(state).stakes
                lines.append("Stakes: " + " ".join(f"{stake:+}" for stake in fields["stakes"]))
            self.emit_deal(deal, "\n".join(lines) + "\n\n", **fields)
