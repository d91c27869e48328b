from django.core.management.base import CommandError

from games.boards.catalog import GAMES
from games.boards.wording.hints import hint_words
from games.engine.game import Advice, AnyRules
from games.engine.patience import advising
from games.engine.patience.rules import PatienceRules
from games.engine.tricks import bots
from games.engine.tricks.rules import TrickRules
from games.management.base import Deals, GameCommand


class Command(GameCommand[AnyRules]):
    help = "Gives the fair hint for whoever is to move, from what that player has seen."
    games = GAMES
    takes = ("--seats", "--moves", "--lively", "--json")

    def run(self, rules: AnyRules, deals: Deals) -> None:
        for deal in deals:
            record = self.record(rules, deal)
            if record.status != "playing":
                raise CommandError("The round has ended, so there is no move to advise.")
            view = rules.view(record.state, rules.mover(record.state))
            advice: Advice
            if isinstance(rules, PatienceRules):
                advice = hint = advising.advise(rules, view)
                reason = hint_words(rules, view, hint)
                idea, exact = hint.rival and hint.rival.idea, hint.exact
            else:
                assert isinstance(rules, TrickRules)
                advice = bots.advise(rules, view, lively=self.options["lively"])
                reason = self.game.texts.reason_for(advice, name_card=str)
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
