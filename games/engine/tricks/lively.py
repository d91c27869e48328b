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
        (3, 6): (16, 18),
        (3, 8): (20, 22),
        (4, 7): (22, 25),
        (5, 6): (23, 24),
    },
}
_LEAST_OF_TWO, _BETWEEN = 14, range(18, 22)


def are_lively(rules: TrickRules, best: int, worst: int) -> bool:
    """By the points of the best hand and of the worst."""
    if (rules.slug, rules.seats) == ("herzblatt", 2):
        # Who can tell the other's strength bids only sure games, so it is either low or high.
        return worst >= _LEAST_OF_TWO and best not in _BETWEEN
    least, most = _POINTS[rules.slug][rules.seats, rules.hand_size]
    return least <= best <= most


def is_lively(rules: TrickRules, deck: Deck) -> bool:
    """Looks at all hands alike, whoever holds them, and not at the blind."""
    points = [best_points(rules, [hand]) for hand in rules.start(deck).hands]
    return are_lively(rules, max(points), min(points))


def lively_among(rules: TrickRules, deals: Iterable[DealT]) -> Iterator[DealT]:
    for deal in deals:
        if is_lively(rules, numbered_deck(deal, rules.pack) if isinstance(deal, int) else deal):
            yield deal
