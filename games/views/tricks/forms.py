"""Reads the forms of the trick games."""

from typing import NamedTuple

from django.http import QueryDict

from games.engine.errors import IllegalMove
from games.engine.tricks.bots import PLAYERS
from games.engine.tricks.pack import PACKS
from games.engine.tricks.rules import DEFAULT_SEATS, TrickRules
from games.tables.names import MAX_NAME_LENGTH
from games.views import links
from games.wording.players import SHORT_STRENGTHS, STRENGTHS

ROUNDS = ("1", "2", "3", "5")
DEFAULT_STRENGTH = "expert"


class MatchChoice(NamedTuple):
    """What `form#start` offers, and what is chosen there."""

    variant: str = "standard"
    seats: int = DEFAULT_SEATS
    strength: str = DEFAULT_STRENGTH
    rounds: int = 1

    @classmethod
    def read(cls, slug: str, form: links.Query) -> "MatchChoice":
        rules = links.trick_rules(slug, form)
        rounds = int(links.read_choice(form, "rounds", ROUNDS, ROUNDS[0]))
        return cls(rules.variant, rules.seats, read_strength(form), rounds)

    @classmethod
    def of(cls, rules: TrickRules, strength: str, rounds: int) -> "MatchChoice":
        return cls(rules.variant, rules.seats, strength, max(rounds, 1))

    @property
    def offers(self) -> dict[str, object]:
        return {
            "seats": list(PACKS),
            "rounds": list(map(int, ROUNDS)),
            "strengths": STRENGTHS,
            "short_strengths": SHORT_STRENGTHS,
            "name_length": MAX_NAME_LENGTH,
        }


def read_strength(form: links.Query) -> str:
    return links.read_choice(form, "strength", PLAYERS, DEFAULT_STRENGTH)


def posted_move(form: QueryDict) -> str:
    """The cards to lay away come from check boxes, unless the move names them."""
    if "move" in form or "lay" not in form:
        return form.get("move", "")
    cards = form.getlist("card")
    if len(cards) != 2:
        raise IllegalMove("lay-away-two")
    return "-".join(cards)
