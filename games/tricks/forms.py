"""The forms of the trick games."""

from dataclasses import dataclass, replace

from django.http import QueryDict

from games.boards.wording.players import AGREEMENTS, PACK_NAMES, STRENGTHS
from games.engine.actions import Action
from games.engine.errors import IllegalMove
from games.engine.tricks.bots import PLAYERS
from games.engine.tricks.pack import PACKS
from games.play.match_choice import LEAST_HANDS, MatchChoice
from games.web import links
from games.web.names import MAX_NAME_LENGTH

_CIRCUITS = ("1", "2", "3", "5")


@dataclass
class StartForm:
    """What `form#start` offers, and what is chosen there."""

    choice: MatchChoice
    least_seats: int = min(PACKS)

    seats, lengths, agreements = list(PACKS), LEAST_HANDS, AGREEMENTS
    strengths, packs = STRENGTHS, PACK_NAMES
    name_length = MAX_NAME_LENGTH

    @property
    def agreement(self) -> str:
        rules = self.choice.rules
        return rules.agreed(rules.when_all_pass, False)


def read_match_choice(slug: str, form: links.Query) -> MatchChoice:
    """A field that is left out means the plainest match, and not the one that is preselected."""
    rules = links.trick_rules(slug, form)
    if links.read_switch(form, "short_pack"):
        rules = replace(rules, variant=rules.agreed(rules.when_all_pass, True))
    circuits = links.read_choice(form, "rounds", _CIRCUITS, "1")
    hands = links.read_choice(form, "hands", tuple(map(str, LEAST_HANDS)), "1")
    least_hands, lively = 1 if "rounds" in form else int(hands), links.read_switch(form, "lively")
    return MatchChoice(rules, read_strength(form), least_hands, lively, int(circuits))


def read_strength(form: links.Query) -> str:
    return links.read_choice(form, "strength", PLAYERS, "expert")


def posted_action(form: QueryDict) -> Action:
    """The cards to lay away come from check boxes, unless the move names them."""
    if "move" in form or "lay" not in form:
        return Action.read(form.get("move", ""))
    cards = form.getlist("card")
    if len(cards) != 2:
        raise IllegalMove("lay-away-two")
    return Action.read("-".join(cards))
