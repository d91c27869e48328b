"""The positions that one errand leads to from a settled Klondike position.

Some steps only supply a carrier: bringing a card down from a foundation and, drawing one, from the
talon. They lose nothing by waiting until a step needs that carrier. So an errand is one other step,
its goal, with the supplies that it takes.
"""

import numpy as np

from games.engine.bits import lowest
from games.engine.compiled import Array, kernel
from games.engine.patience.card_sets import ALL, RANK, last_home, next_home, one_higher, with_twins
from games.engine.patience.kernel_types import Fields, word
from games.engine.patience.klondike.position import (
    CARD,
    HOMEWARD,
    POSITION,
    Position,
    after,
    at_ends,
    can_play,
    in_reach,
    loose,
    placeable,
    settled,
    staying,
    store,
    stored,
)

ERRAND = [*POSITION, ("goal", np.int16), ("supplies", np.int16)]
"""Fields of a list's entry: the position, the step that reached it, and how many it took before."""
NO_ROOM_LEFT = -1


@kernel
def _suppliers(position: Position, reserve: int, goal: int) -> int:
    """The cards that can come onto a column now, and of which the goal may need one."""
    stores, buried = position.home | reserve, position.home & ~last_home(position.home)
    fitting, card = placeable(position), 1 << (goal & CARD)
    needed, more = 0, with_twins(card if goal & HOMEWARD else card << RANK) & ~at_ends(position)
    while more & stores & ~needed:
        more &= stores & ~needed
        needed |= more
        more = one_higher(more & buried) | with_twins(more & ~buried & ~fitting) << RANK
    return needed & ~buried & fitting & ~(position.home & staying(position.home))


@kernel
def _homeward(position: Position, reach: int, reserve: int) -> int:
    """A card of the reserve can wait there until a card of its suit is to follow from a column."""
    lying = loose(position) | position.feet
    cards = next_home(position.home)
    goals, waiting = cards & (lying | reach & ~reserve), cards & reserve
    while waiting:
        card = above = waiting & -waiting
        waiting ^= card
        while above & reserve:
            above = one_higher(above)
        goals |= card if above & lying else 0
    return goals


@kernel
def list_successors(layout: Fields, start: Position, entries: Array, count: int) -> int:
    """Adds them after the first `count` entries, and gives the new count.

    The end of the list serves as a queue of errands that are under way.
    """
    reach = in_reach(layout, start)
    reserve = reach if layout["draw"] == 1 else 0
    hopeful = placeable(start) | with_twins(start.home | reserve) >> RANK
    building = (start.feet & ALL | reach & ~reserve) & hopeful
    homeward = _homeward(start, reach, reserve)
    while building | homeward:
        if homeward:
            goal, homeward = lowest(homeward) | HOMEWARD, homeward & homeward - 1
        else:
            goal, building = lowest(building), building & building - 1
        position, supplies, head, tail = start, word(0), len(entries), len(entries)
        while True:
            if tail - count <= HOMEWARD:
                return NO_ROOM_LEFT
            if can_play(layout, position, goal):
                entry = entries[count]
                store(entry, settled(layout, after(layout, position, goal)))
                entry["goal"], entry["supplies"] = goal, supplies
                count += 1
            else:
                cards = _suppliers(position, reserve & position.waiting, goal)
                while cards:
                    supplied, at = after(layout, position, lowest(cards)), tail
                    while at < head and entries[at]["code"] != supplied.code:
                        at += 1
                    if at == head:
                        tail -= 1
                        store(entries[tail], supplied)
                        entries[tail]["supplies"] = supplies + 1
                    cards &= cards - 1
            if head == tail:
                break
            head -= 1
            position, supplies = stored(entries[head]), word(entries[head]["supplies"])
    return count
