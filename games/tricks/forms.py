"""The forms of the trick games."""

from dataclasses import dataclass, replace

from django import forms
from django.http import QueryDict
from django.utils.translation import get_language

from games.boards.wording.cards import active_pack
from games.boards.wording.players import AGREEMENTS, PACK_NAMES, STRENGTHS
from games.boards.wording.sentences import Text
from games.engine.actions import Action
from games.engine.errors import IllegalMove
from games.engine.tricks.bots import PLAYERS
from games.engine.tricks.pack import PACKS
from games.play.match_choice import LEAST_HANDS, MatchChoice
from games.web import links
from games.web.forms import Choice, Switch, cleaned, read_choice
from games.web.names import MAX_NAME_LENGTH


@dataclass
class StartForm:
    """What `form#start` offers, and what is chosen there."""

    choice: MatchChoice
    least_seats: int = min(PACKS)

    seats, lengths, agreements = list(PACKS), LEAST_HANDS, AGREEMENTS
    strengths, name_length = STRENGTHS, MAX_NAME_LENGTH

    @property
    def packs(self) -> dict[str, Text]:
        """In English the French pack has J and Q anyway, so one of the two is enough."""
        twin = "french" if active_pack() == "english" else "english"
        hidden = twin if get_language() == "en" else ""
        return {pack: name for pack, name in PACK_NAMES.items() if pack != hidden}

    @property
    def agreement(self) -> str:
        rules = self.choice.rules
        return rules.agreed(rules.when_all_pass, False)


class MatchForm(forms.Form):
    """A field that is left out means the plainest match, and not the one that is preselected."""

    strength = Choice(PLAYERS, "expert")
    hands = Choice(LEAST_HANDS, "1")
    rounds = Choice((1, 2, 3, 5), None)
    short_pack, lively = Switch(), Switch()


def read_match_choice(slug: str, data: links.Query) -> MatchChoice:
    rules, given = links.trick_rules(slug, data), cleaned(MatchForm(data))
    if given["short_pack"]:
        rules = replace(rules, variant=rules.agreed(rules.when_all_pass, True))
    hands, circuits = (1, int(given["rounds"])) if given["rounds"] else (int(given["hands"]), 1)
    return MatchChoice(rules, given["strength"], hands, given["lively"], circuits)


def read_strength(data: links.Query) -> str:
    return read_choice(data, "strength", PLAYERS, "expert")


def posted_action(form: QueryDict) -> Action:
    """The cards to lay away come from check boxes, unless the move names them."""
    if "move" in form or "lay" not in form:
        return Action.read(form.get("move", ""))
    cards = form.getlist("card")
    if len(cards) != 2:
        raise IllegalMove("lay-away-two")
    return Action.read("-".join(cards))
