from typing import Any

from django.core.management.base import CommandError

from games.catalog import TRICK_GAMES
from games.engine.game import Advice, AnyRules
from games.engine.tricks import bots
from games.engine.tricks.rules import TrickRules
from games.management.base import Deals, GameCommand
from games.wording.sentences import sentence


class Command(GameCommand[AnyRules]):
    help = "Gives the fair hint for whoever is to move, from what that player has seen."
    games = TRICK_GAMES
    takes_moves = True

    def run(self, rules: AnyRules, deals: Deals) -> None:
        reasons = self.game.board_module("hints").REASONS
        for deal in deals:
            record = self.record(rules, deal)
            if record.status != "playing":
                raise CommandError("The round has ended, so there is no move to advise.")
            advice = _advise(rules, record.state)
            reason = sentence(reasons[advice.reason], advice.details, name_card=str)
            self.emit_deal(
                deal,
                f"{advice.move}\n{reason}",
                move=advice.move,
                reason=reason,
                code=advice.reason,
            )


def _advise(rules: AnyRules, state: Any) -> Advice:
    assert isinstance(rules, TrickRules)
    return bots.advise(rules, rules.view(state, state.course.turn))
