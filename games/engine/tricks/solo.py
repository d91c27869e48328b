"""Solo: the highest bid names trumps; follow suit, else trump."""

from dataclasses import dataclass

from games.engine.cards import Deck, suit_of
from games.engine.tricks.pack import SUIT_ORDER
from games.engine.tricks.rules import TrickRules, of_suit
from games.engine.tricks.state import Trick


@dataclass(frozen=True)
class Solo(TrickRules):
    slug = "solo"
    trump_suits = SUIT_ORDER

    def duty(self, hand: Deck, trick: Trick, trump: str | None) -> tuple[Deck, str]:
        if following := of_suit(hand, suit_of(trick.cards[0])):
            return following, "must-follow"
        return of_suit(hand, trump) or hand, "must-trump"
