"""Lists every Aces Up position that can be reached before the next deal.

Removing is never compulsory, and most of the work lies in the cards that could be held back.
Take a winning line with the fewest cards on the table, summed over its deals. In that line:

- A withheld card, one that a deal covers although it is removable, later is the only card to
  beat another that is removed. Otherwise it could have gone before the deal: without it, every
  other card still comes to the top, and every gap is still there. So it must stay until then.
- No two is withheld, as it beats nothing.
- After the last deal every removal can be made at once. With nothing to cover it, the highest
  top card of a suit stays until a higher one shows, and beats all that the removed card would.
"""

import numpy as np

from games.engine.compiled import Array, kernel
from games.engine.patience.aces_up.position import (
    ACE,
    NO_CARD,
    TWO,
    WITHHELD,
    beaters,
    first_gap,
    height,
    rank,
    suit,
    top,
    with_pile,
    without_top,
)
from games.engine.patience.aces_up.rules import PILES
from games.engine.patience.packed import next_slot, slot_of

REMOVED = PILES
"""The target of a move that removes its card."""

REACHED = np.dtype(
    [
        ("position", np.int64),
        ("parent", np.int32),
        ("source", np.int8),
        ("target", np.int8),
        ("slot", np.uint16),
    ]
)
"""A position, the move that first led to it, and its slot in the index."""

MOST_POSITIONS = 2**15
INDEX_SLOTS = 2**16
_MOST_MOVES = PILES * PILES


@kernel
def _add(
    reached: Array, count: int, index: Array, position: int, parent: int, source: int, target: int
) -> int:
    slot = slot_of(position, INDEX_SLOTS)
    while index[slot]:
        if reached[index[slot] - 1]["position"] == position:
            return count
        slot = next_slot(slot, INDEX_SLOTS)
    index[slot] = count + 1
    entry = reached[count]
    entry["position"], entry["parent"], entry["slot"] = position, parent, slot
    entry["source"], entry["target"] = source, target
    return count + 1


@kernel
def _after_removal(position: int, pile: int, cells: Array, shown_by_gap: Array) -> int:
    """The position without this pile's top card, or -1 if it may not be removed."""
    card = top(position, pile)
    if card == NO_CARD or card & WITHHELD:
        return -1
    count, beater = beaters(position, pile)
    if shown_by_gap[suit(card)] <= rank(card) or first_gap(position) == PILES:
        if count == 0:
            return -1
        if count == 1:
            released = top(position, beater) & ~WITHHELD
            position = with_pile(position, beater, height(position, beater), released)
    return without_top(position, pile, cells)


@kernel
def list_positions(
    start: int,
    cells: Array,
    at_once: bool,
    lowest_mover: int,
    must_stay: int,
    shown_by_gap: Array,
    reached: Array,
    index: Array,
) -> int:
    """Fills `reached` breadth first, so each way is a shortest. Gives the count, or 0 if full.

    With `at_once`, nothing else is tried while a card can be removed. `shown_by_gap` holds, for
    each suit, a rank that counts as a top card while a pile is empty. A move to a gap takes a card
    of rank `lowest_mover` or above, and leaves at least `must_stay` cards behind.
    """
    count = _add(reached, 0, index, start, 0, 0, 0)
    done = 0
    while done < count <= len(reached) - _MOST_MOVES:
        position = reached[done]["position"]
        forced = False
        for pile in range(PILES):
            after = _after_removal(position, pile, cells, shown_by_gap)
            if after >= 0 and not forced:
                count = _add(reached, count, index, after, done, pile, REMOVED)
                forced = at_once or rank(top(position, pile)) == TWO
        for gap in range(PILES if forced else first_gap(position), PILES):
            for pile in range(PILES):
                card = top(position, pile)
                may_move = rank(card) >= lowest_mover and height(position, pile) > must_stay
                if may_move and top(position, gap) == NO_CARD:
                    after = with_pile(without_top(position, pile, cells), gap, 1, card)
                    count = _add(reached, count, index, after, done, pile, gap)
        done += 1
    for entry in range(count):
        index[reached[entry]["slot"]] = 0
    return count if done == count else 0


@kernel
def deal_onto(
    position: int, cells: Array, dealt: Array, at_once: bool, shown_by_gap: Array, after: Array
) -> int:
    """The position after a deal, with its cells in `after`; or -1 if the deal comes too soon."""
    covered = 0
    for pile in range(PILES):
        card, size = top(position, pile), height(position, pile)
        if _after_removal(position, pile, cells, shown_by_gap) >= 0:
            if at_once or rank(card) == TWO:
                return -1
            card |= WITHHELD
        for cell in range(size):
            after[pile, cell] = cells[pile, cell]
        after[pile, size] = card
        covered = with_pile(covered, pile, size + 1, int(dealt[pile]))
    return covered


@kernel
def only_aces_left(position: int, cells: Array, seen: Array) -> bool:
    """Looks under the top cards only if it must, and notes in `seen` how far."""
    for pile in range(PILES):
        if top(position, pile) != NO_CARD and rank(top(position, pile)) != ACE:
            return False
    for pile in range(PILES):
        for cell in range(height(position, pile) - 1, -1, -1):
            seen[pile] = min(seen[pile], cell)
            if cell > 0 and rank(int(cells[pile, cell])) != ACE:
                return False
    return True
