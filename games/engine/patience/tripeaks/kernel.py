"""Depth-first search for TriPeaks. A step is "deal until this free card fits, then play it".

Dealing further first never helps: with the same peaks and the same rank on the waste, a larger
stock can do all that a smaller one can, by dealing the difference when it next has to deal. For
the same reason a position is skipped once it has been reached with at least as large a stock.
"""

import numpy as np

from games.engine.bits import lowest, size
from games.engine.cards import RANKS
from games.engine.compiled import Array, kernel
from games.engine.patience.budget import LOST, PAUSED, WON
from games.engine.patience.packed import recall, remember
from games.engine.patience.tripeaks.rules import COVERED_BY, PLACES

RANK_COUNT = len(RANKS)
COVERS = np.array([sum(1 << one for one in COVERED_BY.get(at, ())) for at in range(PLACES)])
STEP = np.dtype([(name, np.int32) for name in ("shape", "rank", "dealt", "place")])
"""A shape is the set of places that still hold a card. Ranks count from 0."""


@kernel
def free_places(shape: int) -> int:
    free = 0
    for place in range(PLACES):
        free |= (shape & COVERS[place] == 0) << place
    return free & shape


@kernel
def are_neighbours(rank: int, other: int) -> bool:
    return abs(rank - other) == 1 or abs(rank - other) == RANK_COUNT - 1


@kernel
def resume(
    ranks: Array, carriers: Array, stack: Array, line: Array, tried: Array, limit: int
) -> tuple[int, int]:
    """`carriers` has for each rank the set of the stock's cards that it fits on, by their turn.

    `line` has a step for each count of cards left, and the stack's first `place` is its height.
    """
    count, nodes = stack[0]["place"], 0
    while count and nodes < limit:
        step = line[size(stack[count]["shape"])]
        line[size(stack[count]["shape"])] = stack[count]
        first, count, nodes = count, count - 1, nodes + 1
        if step["shape"] == 0:
            return WON, nodes
        free = free_places(step["shape"])
        while free:
            place, free = lowest(free), free & free - 1
            shape, rank = step["shape"] ^ 1 << place, ranks[place]
            turns = carriers[rank] >> step["dealt"] << 1 | are_neighbours(rank, step["rank"])
            key, dealt = shape * RANK_COUNT + rank, step["dealt"] + lowest(turns)
            if turns and recall(tried, key) < PLACES - dealt:
                remember(tried, key, PLACES - dealt)
                # The fewest deals are tried first, and then the card that lies highest.
                at = count = count + 1
                while at > first and stack[at - 1]["dealt"] <= dealt:
                    stack[at] = stack[at - 1]
                    at -= 1
                new = stack[at]
                new["shape"], new["rank"], new["dealt"], new["place"] = shape, rank, dealt, place
    stack[0]["place"] = count
    return PAUSED if count else LOST, nodes
