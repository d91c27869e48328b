"""Lists the chains up to the next unseen card, and lets a network judge each."""

import numpy as np

from games.engine.bits import has, lowest, size
from games.engine.cards import FULL_PACK
from games.engine.compiled import Array, kernel
from games.engine.patience.kernel_types import Fields, word
from games.engine.patience.network import NETWORK, Features, chance_of, log_odds, note
from games.engine.patience.packed import is_new
from games.engine.patience.tripeaks.kernel import COVERS, RANK_COUNT, are_neighbours, free_places
from games.engine.patience.tripeaks.rules import PLACES, ROWS

FIRST_STOCK = len(FULL_PACK) - PLACES - 1
NO_RANK = 3 * RANK_COUNT
"""On the waste of a player who is about to deal."""
_ROW = np.array([at for at, row in enumerate(ROWS) for _ in row])

FEATURES = Features()
_COUNTS = FEATURES.kind(cards=PLACES + 1, stock=FIRST_STOCK + 1)
_CARDS, _STOCK = FEATURES.kind(cards=PLACES + 1), FEATURES.kind(stock=FIRST_STOCK + 1, dealing=2)
_PLACE = FEATURES.kind(place=PLACES, covers=3, face_down=2)
_CARD = FEATURES.kind(row=len(ROWS), covers=3, covers_that_fit=3, unseen_neighbours=9)
_RANK = FEATURES.kind(free=3, covered=3, unseen=5, free_beside=3, covered_beside=3)
_SUPPLY = FEATURES.kind(lying=5, lying_below=5, lying_above=5, unseen_neighbours=9)
_BESIDE_WASTE = FEATURES.kind(distance=RANK_COUNT // 2 + 1, free=3, unseen=5)

TABLE = np.dtype(
    [
        *NETWORK,
        ("ranks", np.int64, PLACES),
        ("face_down", np.int64),
        ("stock", np.int64),
        # How many cards of each rank:
        *((name, np.int64, RANK_COUNT) for name in ("unseen", "free", "covered")),
    ],
    align=True,
)
CHAIN = np.dtype(
    [*((name, np.int64) for name in ("shape", "rank", "parent", "place")), ("chance", np.float64)]
)
_MOST_CHAINS = 1024


def new_memory() -> tuple[Array, Array]:
    return np.zeros(_MOST_CHAINS, CHAIN), np.empty(2 * _MOST_CHAINS, np.int64)


@kernel
def describe(table: Fields, shape: int, waste: int) -> None:
    """A chain that turns no card ends in a deal, so its last rank does not count."""
    ranks, unseen, free, covered = table["ranks"], table["unseen"], table["free"], table["covered"]
    is_dealing = free_places(shape) & table["face_down"] == 0
    free[:], covered[:], table["count"] = 0, 0, 0
    note(table, _COUNTS[size(shape), table["stock"]])
    note(table, _CARDS[size(shape)])
    note(table, _STOCK[table["stock"], word(is_dealing)])
    places = shape
    while places:
        place, places = lowest(places), places & places - 1
        covers, rank = shape & COVERS[place], ranks[place]
        count, fitting = size(covers), word(0)
        note(table, _PLACE[place, count, table["face_down"] >> place & 1])
        if not has(table["face_down"], place):
            (covered if covers else free)[rank] += 1
            while covers:
                fitting += are_neighbours(rank, ranks[lowest(covers)])
                covers &= covers - 1
            beside = unseen[rank - 1] + unseen[(rank + 1) % RANK_COUNT]
            note(table, _CARD[_ROW[place], count, fitting, beside])
    for rank in range(RANK_COUNT):
        low, high = rank - 1, (rank + 1) % RANK_COUNT
        own = min(free[rank], 2), min(covered[rank], 2), unseen[rank]
        near = min(free[low] + free[high], 2), min(covered[low] + covered[high], 2)
        note(table, _RANK[own + near])
        lying = free[rank] + covered[rank]
        if lying:
            below, above = free[low] + covered[low], free[high] + covered[high]
            beside = unseen[low] + unseen[high]
            note(table, _SUPPLY[lying, min(below, above), max(below, above), beside])
        if not is_dealing:
            distance = min(abs(rank - waste), RANK_COUNT - abs(rank - waste))
            note(table, _BESIDE_WASTE[distance, own[0], unseen[rank]])


@kernel
def best_chain(
    table: Fields, weights: Array, chains: Array, seen: Array, shape: int, waste: int
) -> int:
    """The first chain is the empty one. Of equal chains the longest is best."""
    chains[0]["shape"], chains[0]["rank"], seen[:] = shape, waste, 0
    at, best, count = 0, 0, 1
    while at < count:
        chain = chains[at]
        shape, free = chain["shape"], free_places(chain["shape"])
        turns = free & table["face_down"] != 0
        chain["chance"] = shape == 0
        if shape and (turns or table["stock"]):
            describe(table, shape, chain["rank"])
            chain["chance"] = chance_of(log_odds(weights, table))
        if chain["chance"] >= chains[best]["chance"]:
            best = at
        while free and not turns and count < len(chains):
            place, free = lowest(free), free & free - 1
            rest, rank = shape ^ 1 << place, table["ranks"][place]
            if are_neighbours(rank, chain["rank"]) and is_new(seen, rest * RANK_COUNT + rank + 1):
                new = chains[count]
                new["shape"], new["rank"], new["parent"], new["place"] = rest, rank, at, place
                count += 1
        at += 1
    return best
