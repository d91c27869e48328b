"""Depth-first search for Klondike, from one settled position to the next."""

import numpy as np

from games.engine.bits import size
from games.engine.compiled import Array, kernel
from games.engine.patience.budget import LOST, NO_ROOM, PAUSED, WON
from games.engine.patience.card_sets import ALL, next_home
from games.engine.patience.kernel_types import Fields, word
from games.engine.patience.klondike.position import (
    CARD,
    Position,
    key_of,
    placeable,
    settled,
    store,
    stored,
)
from games.engine.patience.klondike.successors import ERRAND, NO_ROOM_LEFT, list_successors
from games.engine.patience.packed import is_new

ENTRY = np.dtype([*ERRAND, ("promise", np.int16), ("is_on_line", np.int16)])
"""The stack holds the positions of the current line, each followed by those still to try."""
STACK = 1 << 15


@kernel
def _promise(layout: Fields, entry: Fields) -> int:
    position, card = stored(entry), entry["goal"] & CARD
    promise = -35 * size(position.waiting & ~layout["talon"]) - 8 * entry["supplies"]
    promise += 6 * size(position.feet & (placeable(position) | next_home(position.home)))
    promise += 3 * size(position.home) + 8 * layout["depth"][card]
    only_makes_a_gap = layout["depth"][card] == 0 and not layout["talon"] >> card & 1
    return int(promise - 10 * only_makes_a_gap)


@kernel
def begin(layout: Fields, start: Position, stack: Array) -> None:
    store(stack[0], settled(layout, start))
    stack[0]["is_on_line"] = False


@kernel
def resume(layout: Fields, stack: Array, count: int, seen: Array, limit: int) -> tuple[int, ...]:
    """Gives the outcome, the nodes and the new count. `seen` needs room for `limit` more keys."""
    nodes = word(0)
    while count and nodes < limit:
        entry = stack[count - 1]
        position = stored(entry)
        if entry["is_on_line"] or not is_new(seen, key_of(layout, position)):
            count -= 1
            continue
        entry["is_on_line"] = True
        nodes += 1
        if position.home == ALL:
            return WON, nodes, count
        first, count = count, list_successors(layout, position, stack, count)
        if count == NO_ROOM_LEFT:
            return NO_ROOM, nodes, count
        for at in range(first, count):
            stack[at]["is_on_line"], stack[at]["promise"] = False, _promise(layout, stack[at])
            stack[count] = stack[at]
            while at > first and stack[at - 1]["promise"] > stack[count]["promise"]:
                stack[at] = stack[at - 1]
                at -= 1
            stack[at] = stack[count]
    return PAUSED if count else LOST, nodes, count
