"""Lively deals: those in which some hand is worth a bid. It is a way to draw deals, not a rule."""

from games.engine.cards import Deck
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.strength import bidding_points, hand_points


def is_lively(rules: TrickRules, deck: Deck) -> bool:
    """Looks at all hands alike, whoever holds them, and not at the blind."""
    hands = rules.start(deck).hands
    best = max(hand_points(hand, trump) for hand in hands for trump in rules.trump_suits)
    return best >= bidding_points(rules)
