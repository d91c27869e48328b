"""Quick playouts of a hand in which all have passed.

With three or more seats each plays alone there, so no line is best against every opponent.
"""

import numpy as np

from games.engine.bits import but_lowest, lowest, only
from games.engine.compiled import compiled
from games.engine.tricks.expert.masks import Ints, above, height, in_suit
from games.engine.tricks.expert.masks import suit as suit_of

_WHIM = 2.5
"""Noise on the height of a card, so that the playouts do not count on one way to play."""


@compiled
def _pick(cards: int, high: bool) -> int:
    choice, top_score = 0, -np.inf
    while cards:
        card, cards = lowest(cards), but_lowest(cards)
        score = (height(card) if high else -height(card)) + _WHIM * np.random.random()
        if score > top_score:
            choice, top_score = card, score
    return choice


@compiled
def last_trick_share(
    hands: Ints, seat: int, leader: int, opening: Ints, playouts: int, seed: int
) -> float:
    """How often `seat` takes the last trick if all play low, and high in the second last trick."""
    np.random.seed(seed)
    seats, taken = len(hands), 0
    for _ in range(playouts):
        held = hands.copy()
        holder, ply = leader, 0
        while held[holder]:
            first, best = holder, 0
            second_last = but_lowest(held[first]) != 0 and not but_lowest(but_lowest(held[first]))
            for place in range(seats):
                player = (first + place) % seats
                cards = held[player]
                if ply < len(opening):
                    card = opening[ply]
                elif place == 0:
                    card = _pick(cards, second_last)
                else:
                    cards = in_suit(cards, suit_of(best)) or cards
                    card = _pick(cards, second_last and above(cards, best) != 0)
                if place == 0 or above(only(card), best):
                    best, holder = card, player
                held[player] ^= only(card)
                ply += 1
        taken += holder == seat
    return taken / playouts
