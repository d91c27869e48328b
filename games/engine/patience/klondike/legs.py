"""The fewest single steps from a position as it lies to a settled one that a search has chosen.

A search sends home whatever can come back. A person should be spared that, so a leg makes only
the steps that it needs.
"""

from collections.abc import Sequence

import numpy as np

from games.engine.bits import lowest
from games.engine.compiled import Array, kernel
from games.engine.patience.card_sets import last_home, next_home
from games.engine.patience.kernel_types import Fields
from games.engine.patience.klondike.position import (
    HOMEWARD,
    POSITION,
    Position,
    after,
    can_play,
    harmless,
    key_of,
    loose,
    placeable,
    settled,
    staying,
    store,
    stored,
)
from games.engine.patience.packed import is_new

NO_STEP, _ANYWHERE = -1, 0
_WAY = np.dtype([*POSITION, ("first", np.int64)])
_MOST_WAYS = 1 << 12


def _new_memory() -> tuple[Array, Array]:
    return np.empty(_MOST_WAYS, _WAY), np.empty(2 * _MOST_WAYS, np.int64)


def step_along(layout: Fields, position: Position, plan: Sequence[Position], waiting: int) -> int:
    """Towards the first position of the plan in which one of these cards has stopped waiting."""
    target = next((one for one in plan if waiting & ~one.waiting), plan[-1])
    leaving = position.waiting & ~target.waiting
    step, _ = _first_step(layout, position, leaving, key_of(layout, target), *_new_memory())
    if step == NO_STEP and (cards := harmless(layout, position)):
        return lowest(cards) | HOMEWARD
    return step


def any_progress(layout: Fields, position: Position) -> int:
    """The first step of the shortest way to move a card that waits."""
    return _first_step(layout, position, position.waiting, _ANYWHERE, *_new_memory())[0]


def representative(layout: Fields, position: Position) -> Position:
    """The same for all positions that differ only by moves that can be taken back."""
    ways, seen = _new_memory()
    _, count = _first_step(layout, position, 0, _ANYWHERE, ways, seen)
    found = (Position(*way[:-1]) for way in ways[:count].tolist())
    return max(found, key=lambda one: (one.home.bit_count(), one.home))


@kernel
def _first_step(
    layout: Fields, start: Position, leaving: int, target: int, ways: Array, seen: Array
) -> tuple[int, int]:
    """Breadth first, until a card has stopped waiting and the position settles to the target key.

    Of the waiting cards only those that are `leaving` move. Also gives the count of the ways.
    """
    due = leaving & start.feet if target != _ANYWHERE and leaving & start.feet else leaving
    seen[:] = 0
    is_new(seen, key_of(layout, start))
    store(ways[0], start)
    at, count = 0, 1
    while at < count <= len(ways) - HOMEWARD:
        position = stored(ways[at])
        home, movable = position.home, position.waiting & leaving
        homeward = next_home(home) & (loose(position) | movable)
        down = placeable(position) & (last_home(home) | movable & ~(homeward & staying(home)))
        while homeward | down:
            if homeward:
                step, homeward = lowest(homeward) | HOMEWARD, homeward & homeward - 1
            else:
                step, down = lowest(down), down & down - 1
            if can_play(layout, position, step):
                reached = after(layout, position, step)
                first = ways[at]["first"] if at else step
                if due & ~reached.waiting and (
                    target == _ANYWHERE or target == key_of(layout, settled(layout, reached))
                ):
                    return first, count
                if is_new(seen, key_of(layout, reached)):
                    store(ways[count], reached)
                    ways[count]["first"] = first
                    count += 1
        at += 1
    return NO_STEP, count
