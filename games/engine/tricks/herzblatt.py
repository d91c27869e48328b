"""Herzblatt: hearts are trumps; follow suit, and beat a trump lead if you can."""

from dataclasses import dataclass

from games.engine.cards import Deck, suit_of
from games.engine.tricks.pack import HEIGHT
from games.engine.tricks.rules import TrickRules, of_suit
from games.engine.tricks.state import Trick


@dataclass(frozen=True)
class Herzblatt(TrickRules):
    slug = "herzblatt"
    trump_suits = "H"

    def duty(self, hand: Deck, trick: Trick, trump: str | None) -> tuple[Deck, str]:
        led = suit_of(trick.cards[0])
        following = of_suit(hand, led)
        if led == trump:
            best = HEIGHT[trick.best_card(trump)]
            higher = tuple(card for card in following if HEIGHT[card] > best)
            if higher and higher != following:
                return higher, "must-beat"
        return following or hand, "must-follow"
