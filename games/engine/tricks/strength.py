"""A point count for a hand. The casual player bids by it; the expert reads bids by it."""

from collections.abc import Iterable

from games.engine.cards import Card, Deck, rank_of, suit_of
from games.engine.tricks.rules import TrickRules

_TRUMP_POINTS = {"A": 8, "T": 6, "K": 5}
_LOW_TRUMP_POINTS = 4
_SIDE_POINTS = {"A": 3, "T": 1}
# By seats and cards in a hand: from here on, a casual soloist gains by bidding.
_BIDDING_POINTS = {(2, 9): 18, (3, 6): 18, (3, 8): 21, (4, 7): 22, (5, 6): 21}


def card_points(card: Card, trump: str) -> int:
    if suit_of(card) == trump:
        return _TRUMP_POINTS.get(rank_of(card), _LOW_TRUMP_POINTS)
    return _SIDE_POINTS.get(rank_of(card), 0)


def hand_points(hand: Iterable[Card], trump: str) -> int:
    return sum(card_points(card, trump) for card in hand)


def best_points(rules: TrickRules, hands: Iterable[Deck]) -> int:
    """Of the best of these hands, with its best trumps."""
    return max(hand_points(hand, trump) for hand in hands for trump in rules.trump_suits)


def bidding_points(rules: TrickRules) -> int:
    """The count from which a hand is worth a bid."""
    return _BIDDING_POINTS[rules.seats, rules.hand_size]
