"""Lists the ways to turn the next card, and lets a network judge each before that card shows.

The layout is that of a view, with the whole talon known. A foot beyond the pack stands for a card
that has just been turned and is still unknown.
"""

import numpy as np

from games.engine.bits import has, lowest, size
from games.engine.compiled import Array, kernel
from games.engine.patience.card_sets import ALL, CARDS, KINGS, RANK, next_home, one_higher
from games.engine.patience.kernel_types import Fields, word
from games.engine.patience.klondike.position import (
    TALON,
    Position,
    gaps,
    in_reach,
    is_aligned,
    key_of,
    placeable,
    settled,
    store,
    stored,
)
from games.engine.patience.klondike.rules import COLUMNS
from games.engine.patience.klondike.successors import ERRAND, NO_ROOM_LEFT, list_successors
from games.engine.patience.network import NETWORK, Features, chance_of, log_odds, note
from games.engine.patience.packed import is_new

_HOME, _LOOSE, _UNSEEN, _IN_REACH, _OUT_OF_REACH, _LONE_FOOT, _FOOT, _HIGH_FOOT = range(8)
_PLACES, _RANKS, _MOST_HIDDEN = 8, CARDS // RANK, 21
_ONE, _OTHER = np.indices((_PLACES, _PLACES))
_PAIR = np.maximum(_ONE, _OTHER) * (np.maximum(_ONE, _OTHER) + 1) // 2 + np.minimum(_ONE, _OTHER)
_PAIRS = _PAIR.max() + 1

FEATURES = Features()
_TWINS = FEATURES.kind(rank=_RANKS, places=_PAIRS)
_CARRIED = FEATURES.kind(places=_PAIRS, carriers=_PAIRS)
_WAY_HOME = FEATURES.kind(place=_PLACES, cards_before=6, unseen_before=4, feet_before=2)
_COLUMN = FEATURES.kind(depth=COLUMNS, rank_or_unknown=_RANKS + 1, fits=2)
_ROOM = FEATURES.kind(gaps=COLUMNS + 1, unseen_kings=5, other_kings=5)
_HIDDEN = FEATURES.kind(cards=_MOST_HIDDEN + 1)
_TALON = FEATURES.kind(cards=TALON + 1, aligned=2)
_IN_TURN = FEATURES.kind(use=4, place_in_three=3, usable_before=3, in_this_pass=3)

NET = np.dtype([*NETWORK, ("places", np.uint8, CARDS)], align=True)
OPTION = np.dtype([*ERRAND, ("parent", np.int32), ("chance", np.float64)])
_MOST_OPTIONS = 1 << 15
NONE = -1


def new_memory() -> tuple[Array, Array]:
    return np.empty(_MOST_OPTIONS, OPTION), np.empty(_MOST_OPTIONS, np.int64)


@kernel
def describe(layout: Fields, position: Position, net: Fields) -> None:
    talon, reach = position.waiting & layout["talon"], in_reach(layout, position)
    unseen, fitting = position.waiting & ~(talon | position.feet), placeable(position)
    places, net["count"] = net["places"], 0
    for card in range(CARDS):
        places[card] = (
            has(~position.home, card)
            + has(position.waiting, card)
            + 2 * has(talon, card)
            - has(reach, card)
        )
    feet = position.feet
    while feet:
        card, feet = lowest(feet), feet & feet - 1
        depth = layout["depth"][card]
        note(net, _COLUMN[depth, min(card // RANK, _RANKS), word(has(fitting, card))])
        if card < CARDS:
            places[card] = _LONE_FOOT + (depth > 0) + (depth > 2)
    for card in range(0, CARDS, 2):
        twins = _PAIR[places[card], places[card + 1]]
        if twins:
            note(net, _TWINS[card // RANK, twins])
            if RANK <= card < CARDS - RANK:
                note(net, _CARRIED[twins, _PAIR[places[card + RANK], places[card + RANK + 1]]])
    wanted = firsts = next_home(position.home)
    while firsts:
        one, firsts, cards, hidden, held = firsts & -firsts, firsts & firsts - 1, 0, 0, 0
        while one and cards < 6:
            note(net, _WAY_HOME[places[lowest(one)], cards, min(hidden, 3), min(held, 1)])
            hidden, held = hidden + size(one & unseen), held + size(one & position.feet)
            one, cards = one_higher(one), cards + 1
    kings = position.waiting & KINGS
    note(net, _ROOM[gaps(position), size(kings & unseen), size(kings & ~unseen)])
    note(net, _HIDDEN[size(unseen)])
    note(net, _TALON[size(talon), word(is_aligned(layout, position))])
    if layout["draw"] > 1:
        place = usable = 0
        for one in layout["order"]:
            if one & talon:
                use = 3 if one & wanted else 2 if one & fitting else word(one & fitting >> RANK > 0)
                comes = (one & reach != 0) + (place >= position.cursor)
                note(net, _IN_TURN[use, place % 3, min(usable, 2), comes])
                place, usable = place + 1, usable + (use > 1 and one & reach != 0)


@kernel
def list_options(
    layout: Fields, start: Position, options: Array, seen: Array, enough: int
) -> tuple[int, bool]:
    """Breadth first, up to a card that turns or to the win. Gives the count, and if that is all.

    It stops only after a whole level, once it has `enough` positions and one of them is such an
    end. So a step along a way finds that way again, and hints cannot go round in circles.
    """
    seen[:] = 0
    store(options[0], settled(layout, start))
    is_new(seen, key_of(layout, stored(options[0])))
    options[0]["parent"] = NONE
    at, count, has_end = 0, word(1), False
    while at < count and (count < enough or not has_end):
        level_end = count
        while at < level_end:
            position = stored(options[at])
            if position.home == ALL:
                return at + 1, True
            if position.feet <= ALL:
                first, last = count, list_successors(layout, position, options, count)
                if last == NO_ROOM_LEFT or 4 * last > 3 * len(seen):
                    return level_end, False
                for each in range(first, last):
                    if is_new(seen, key_of(layout, stored(options[each]))):
                        options[count] = options[each]
                        options[count]["parent"] = at
                        has_end |= options[count]["feet"] > ALL or options[count]["home"] == ALL
                        count += 1
            at += 1
    return count, at == count


@kernel
def best_option(layout: Fields, options: Array, count: int, weights: Array, net: Fields) -> int:
    """Gives each option its chance. Of equal ones the nearest is best; NONE if no card turns."""
    best = word(NONE)
    for at in range(count):
        option, position = options[at], stored(options[at])
        option["chance"] = position.home == ALL
        if position.feet > ALL:
            describe(layout, position, net)
            option["chance"] = chance_of(log_odds(weights, net))
        if option["chance"] > (0 if best == NONE else options[best]["chance"]):
            best = at
    return best


@kernel
def turned(layout: Fields, position: Position, card: int) -> Position:
    """Once the first unknown foot has shown to be this card. Changes the layout."""
    unknown = lowest(position.feet & ~ALL)
    depth, one = layout["depth"][unknown], 1 << card
    layout["depth"][card], layout["depth"][unknown] = depth, depth - 1
    layout["under"][card] = 1 << unknown if depth else 0
    layout["leaving"][card] = layout["leaving"][unknown]
    grounded = 0 if depth else one & KINGS
    waiting, feet, home, cursor, code = position
    feet = feet & ~(1 << unknown) | one & ~grounded
    return Position(waiting & ~grounded, feet, home, cursor, code)
