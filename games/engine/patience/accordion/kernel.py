"""One level of a beam search for Accordion: all rows that are one pile shorter.

A position is 52 bytes: the top cards of its piles, then the folds that led to it, latest first.
Each fold frees the byte that records it, so a line needs no links to earlier levels.

The hot loops count from 0 over slices: only then does Numba drop its check for negative indices.
"""

import numpy as np

from games.engine.compiled import Array, kernel
from games.engine.patience.accordion.rules import JUMPS
from games.engine.patience.packed import mixed, next_slot, slot_of

CARDS = 52
_SUITS = 4
_JUMP_CODES = max(JUMPS) + 1
# Near the end the sweepers must cover each other, so keeping them stops paying.
_ENDGAME_PILES = 8
_SWEEPER_WORTH = 100
# A weighted sum can be taken several cards at a time, unlike a rolling hash.
_WEIGHTS = np.random.default_rng(0).integers(2**31, size=CARDS, dtype=np.int32)


@kernel
def _fold_code(place: int, jump: int) -> int:
    return place * _JUMP_CODES + jump


def place_and_jump(fold_code: int) -> tuple[int, int]:
    return divmod(fold_code, _JUMP_CODES)


@kernel
def _matches(card: int, other: int) -> bool:
    return (card % _SUITS == other % _SUITS) | (card // _SUITS == other // _SUITS)


@kernel
def _promise(row: Array, piles: int, sweeper: int) -> int:
    """Likes open moves, and cards of the sweeper rank that are kept on top and far right."""
    score, worth = 0, _SWEEPER_WORTH if piles > _ENDGAME_PILES else 0
    for jump in JUMPS:
        movers = row[jump:]
        for place in range(piles - jump):
            score += _matches(movers[place], row[place])
    for place in range(piles):
        score += (row[place] // _SUITS == sweeper) * (worth - (piles - 1 - place))
    return score


@kernel
def _fold(row: Array, piles: int, place: int, jump: int, after: Array) -> None:
    for at in range(CARDS):
        after[at] = row[at]
    after[place - jump] = row[place]
    closing, following = after[place:], row[place + 1 :]
    for at in range(piles - 1 - place):
        closing[at] = following[at]
    after[piles - 1] = _fold_code(place, jump)


@kernel
def _same_row(row: Array, other: Array, piles: int) -> bool:
    place = 0
    while place < piles and row[place] == other[place]:
        place += 1
    return place == piles


@kernel
def _is_new(rows: Array, newest: int, piles: int, index: Array) -> bool:
    """Enters the row into the index. Only top cards matter to the rest of the game."""
    digest, row = 0, rows[newest]
    for place in range(piles):
        digest += row[place] * _WEIGHTS[place]
    slot = slot_of(mixed(piles, digest), len(index))
    while index[slot]:
        if _same_row(rows[index[slot] - 1], rows[newest], piles):
            return False
        slot = next_slot(slot, len(index))
    index[slot] = newest + 1
    return True


@kernel
def expand(
    rows: Array, piles: int, sweeper: int, shorter: Array, scores: Array, index: Array, count: int
) -> int:
    """Adds to the `count` rows in `shorter` and gives their new number. Stops when it is full."""
    for parent in range(len(rows)):
        row = rows[parent]
        for jump in JUMPS:
            for place in range(jump, piles):
                if not _matches(row[place], row[place - jump]):
                    continue
                if count == len(shorter):
                    return count
                _fold(row, piles, place, jump, shorter[count])
                if _is_new(shorter, count, piles - 1, index):
                    scores[count] = _promise(shorter[count], piles - 1, sweeper)
                    count += 1
    return count
