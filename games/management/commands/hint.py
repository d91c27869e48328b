from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.boards.catalog import GAMES
from games.boards.wording.hints import hint_words
from games.boards.wording.sentences import sentence
from games.engine.game import Advice, AnyRules
from games.engine.patience import advising
from games.engine.patience.advising import Hint
from games.engine.patience.rules import PatienceRules
from games.engine.tricks import bots
from games.engine.tricks.rules import TrickRules
from games.management.base import Deals, GameCommand


class Command(GameCommand[AnyRules]):
    help = "Gives the fair hint for whoever is to move, from what that player has seen."
    games = GAMES
    takes_moves = True

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--lively", action="store_true", help="trick games: as for lively deals"
        )

    def run(self, rules: AnyRules, deals: Deals) -> None:
        reasons = self.game.texts.reasons
        for deal in deals:
            record = self.record(rules, deal)
            if record.status != "playing":
                raise CommandError("The round has ended, so there is no move to advise.")
            advice = _advise(rules, record.state, self.options["lively"])
            if isinstance(advice, Hint) and isinstance(rules, PatienceRules):
                reason = hint_words(rules, rules.view(record.state), advice)
                idea, exact = advice.rival and advice.rival.idea, advice.exact
            else:
                reason = sentence(reasons[advice.reason], advice.details, name_card=str)
                idea, exact = None, False
            chance = "" if advice.chance is None else f"\nChance to win: {advice.chance:.1%}"
            self.emit_deal(
                deal,
                f"{advice.move}\n{reason}{chance}",
                move=advice.move,
                reason=reason,
                code=advice.reason,
                chance=advice.chance,
                idea=idea or None,
                exact=exact,
            )


def _advise(rules: AnyRules, state: Any, lively: bool) -> Advice:
    if isinstance(rules, PatienceRules):
        return advising.advise(rules, rules.view(state))
    assert isinstance(rules, TrickRules)
    return bots.advise(rules, rules.view(state, rules.mover(state)), lively=lively)
