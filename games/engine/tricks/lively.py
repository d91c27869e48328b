"""Lively deals: some hand is worth a bid, and none is a walk-over. It is no rule of the game."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from games.engine.cards import Deck
from games.engine.deals import numbered_deck
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.strength import best_points

DealT = TypeVar("DealT", bound=int | Deck)

# By seats and cards in a hand; docs/computer-players.md says what they achieve.
_POINTS = {
    "solo": {
        (2, 9): (20, 29),
        (3, 6): (16, 19),
        (3, 8): (20, 24),
        (4, 7): (22, 25),
        (5, 6): (21, 24),
    },
    "herzblatt": {
        (2, 9): (20, 24),
        (3, 6): (16, 18),
        (3, 8): (20, 22),
        (4, 7): (22, 25),
        (5, 6): (23, 24),
    },
}


def lively_points(rules: TrickRules) -> tuple[int, int]:
    """The least and the most points that the best hand of a lively deal has."""
    return _POINTS[rules.slug][rules.seats, rules.hand_size]


def is_lively(rules: TrickRules, deck: Deck) -> bool:
    """Looks at all hands alike, whoever holds them, and not at the blind."""
    least, most = lively_points(rules)
    return least <= best_points(rules, rules.start(deck).hands) <= most


def lively_among(rules: TrickRules, deals: Iterable[DealT]) -> Iterator[DealT]:
    for deal in deals:
        if is_lively(rules, numbered_deck(deal, rules.pack) if isinstance(deal, int) else deal):
            yield deal
