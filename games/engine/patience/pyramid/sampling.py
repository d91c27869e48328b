"""Counts the orders of the unseen cards in which the exact search wins a Pyramid position."""

from random import Random

import numpy as np

from games.engine.bits import has
from games.engine.compiled import Array, kernel
from games.engine.patience.budget import LOST, WON
from games.engine.patience.pyramid.kernel import CARDS, SUITS, begin, easy_game_open, resume

HOPELESS = -1

# The same orders serve every move, so that moves differ by their merit and not by their luck.
_random = Random(0)
ORDERS = np.array([sorted(range(CARDS), key=lambda _: _random.random()) for _ in range(64)])


@kernel
def count_wins(
    cards: int,
    time: int,
    end: int,
    unseen: int,
    orders: Array,
    losses_allowed: int,
    limit: int,
    ranks: Array,
    places: Array,
    lines: Array,
    depth: Array,
    tried: Array,
    easy_known: Array,
) -> tuple[int, int]:
    """The orders won, or HOPELESS if none can be; and those left open after `limit` nodes.

    `unseen` is a set of card indices, which fill the last of the places in `cards`.
    """
    wins = left_open = 0
    for sample in range(len(orders)):
        place = CARDS - 1
        for card in orders[sample]:
            if has(unseen, card):
                while not has(cards, place):
                    place -= 1
                ranks[place] = card // SUITS + 1
                place -= 1
        begin(lines[0], cards, time, end, ranks, places)
        start = lines[0, 0]["cards"]
        if sample == 0 and not easy_game_open(start, ranks, places, lines[1], easy_known)[0]:
            return HOPELESS, 0
        for slot in range(len(tried)):
            tried[slot] = 0
        depth[0] = 0
        outcome, _ = resume(lines[0], depth, end, ranks, places, tried, lines[1], easy_known, limit)
        wins += outcome == WON
        left_open += outcome != WON and outcome != LOST
        if sample + 1 - wins > losses_allowed:
            break
    return wins, left_open
