"""Klondike for the kernels: a position is a few sets of cards, and a step moves one card.

- A run can change from one twin to the other and back, so a position does not say which card lies
  on which. It is enough to count, for each pair of twins, the columns that end in one of them.
- The passes are unlimited, so a step takes a card from anywhere in the talon (stock and waste)
  that deals can reach. The deals are put back when a line is spelled out.
"""

from typing import NamedTuple

import numpy as np

from games.engine.bits import lowest, size
from games.engine.compiled import kernel
from games.engine.patience.card_sets import (
    ALL,
    CARDS,
    KINGS,
    RANK,
    carrying_nothing,
    last_home,
    never_needed,
    next_home,
    twin_counts,
    with_twins,
)
from games.engine.patience.kernel_types import Fields
from games.engine.patience.klondike.rules import COLUMNS, LAID_OUT

TALON = CARDS - LAID_OUT
# Bits beyond the pack stand for the unknown card that turns next in each column.
BITS = CARDS + COLUMNS
HOMEWARD = 64
"""A step is a card's bit. With this added it goes home, and otherwise onto a column."""
CARD = HOMEWARD - 1
OUT_OF_REACH = -1
_CURSOR_BITS = 5

LAYOUT = np.dtype(
    [
        ("draw", np.int64),
        ("talon", np.int64),
        ("grounded", np.int64),  # kings at the bottom of a column, which have nowhere to go
        ("order", np.int64, TALON),  # of the talon, as sets of one card or none
        ("before", np.int64, BITS),  # the cards that come earlier in the talon
        ("under", np.int64, BITS),  # the card that turns when this one has left
        ("depth", np.int64, BITS),  # how many cards lie face down under this one
        ("leaving", np.int64, BITS),  # what a card adds to the code when it stops waiting
        ("arriving", np.int64, BITS),  # and when it comes home
    ]
)
"""What no move changes."""


class Position(NamedTuple):
    waiting: int
    """The cards that have never moved: face down, at the foot of a run, or in the talon."""
    feet: int
    home: int
    cursor: int
    """The size of the waste."""
    code: int
    """The three sets as one number."""


POSITION = [(name, np.int64) for name in Position._fields]


@kernel
def stored(entry: Fields) -> Position:
    return Position(entry["waiting"], entry["feet"], entry["home"], entry["cursor"], entry["code"])


@kernel
def store(entry: Fields, position: Position) -> None:
    entry["waiting"], entry["feet"], entry["home"], entry["cursor"], entry["code"] = position


@kernel
def is_aligned(layout: Fields, position: Position) -> bool:
    """Whether this pass brings no card that the next one does not."""
    cursor = position.cursor
    talon: int = position.waiting & layout["talon"]
    return layout["draw"] == 1 or cursor % 3 == 0 or cursor == size(talon)


@kernel
def key_of(layout: Fields, position: Position) -> int:
    """Never 0."""
    cursor = 0 if is_aligned(layout, position) else position.cursor
    return position.code << _CURSOR_BITS | cursor + 1


@kernel
def loose(position: Position) -> int:
    """The cards that lie on a carrier, and kings that have a column of their own."""
    return ALL & ~(position.waiting | position.home)


@kernel
def at_ends(position: Position) -> int:
    """The pairs of twins of which a column ends in one. Either can then be uncovered."""
    lying = loose(position)
    return with_twins(twin_counts(lying | position.feet) - (twin_counts(lying & ~KINGS) << RANK))


@kernel
def gaps(position: Position) -> int:
    return COLUMNS - size(position.feet | loose(position) & KINGS)


@kernel
def placeable(position: Position) -> int:
    return at_ends(position) >> RANK | (KINGS if gaps(position) > 0 else 0)


@kernel
def staying(home: int) -> int:
    """The cards that the table sends home by itself. Whatever one of them could help onto a column
    can go home as well, so they never come back."""
    return never_needed(home) & carrying_nothing(home)


@kernel
def in_reach(layout: Fields, position: Position) -> int:
    talon: int = position.waiting & layout["talon"]
    if layout["draw"] == 1:
        return talon
    thirds = 0x49249249
    places = thirds << 3 | thirds << position.cursor | 1 << size(talon)
    cards = 0
    for card in layout["order"]:
        is_there = talon & card != 0
        places >>= is_there
        cards |= card * (places & is_there)
    return cards


@kernel
def deals_to(layout: Fields, position: Position, card: int) -> int:
    """How many deals bring a card of the talon to the top of the waste."""
    talon, draw, cursor = position.waiting & layout["talon"], layout["draw"], position.cursor
    place, last = size(talon & layout["before"][card]) + 1, size(talon)
    if place >= cursor and ((place - cursor) % draw == 0 or place == last):
        return int((place - cursor + draw - 1) // draw)
    if place % draw == 0:
        return int((last - cursor + draw - 1) // draw + 1 + place // draw)
    return OUT_OF_REACH


@kernel
def can_play(layout: Fields, position: Position, step: int) -> bool:
    card = 1 << (step & CARD)
    if not card & (next_home(position.home) if step & HOMEWARD else placeable(position)):
        return False
    if card & position.waiting & layout["talon"]:
        return deals_to(layout, position, step & CARD) != OUT_OF_REACH
    if step & HOMEWARD:
        return card & (loose(position) | position.feet) & at_ends(position) != 0
    return card & (position.feet | last_home(position.home) & ~staying(position.home)) != 0


@kernel
def after(layout: Fields, position: Position, step: int) -> Position:
    waiting, feet, home, cursor, code = position
    bit = step & CARD
    card = 1 << bit
    if card & waiting:
        if card & layout["talon"]:
            cursor = size(waiting & layout["before"][bit])
        turned = layout["under"][bit]
        waiting &= ~(card | turned & layout["grounded"])
        feet = feet & ~card | turned & ~layout["grounded"]
        code += layout["leaving"][bit]
    if step & HOMEWARD or card & home:
        code += layout["arriving"][bit] * (1 if step & HOMEWARD else -1)
        home ^= card
    return Position(waiting, feet, home, cursor, code)


@kernel
def harmless(layout: Fields, position: Position) -> int:
    """The cards that can go home at no cost: safe ones, and loose ones, which can come back."""
    safe, ends = never_needed(position.home), at_ends(position)
    cards = (loose(position) | position.feet & safe) & ends
    talon: int = position.waiting & layout["talon"]
    wanted = next_home(position.home)
    if layout["draw"] == 1:
        return (cards | talon & safe) & wanted
    # Taking a card from three changes which cards the next pass shows, unless it is the last.
    talon_safe = talon & safe & wanted
    while talon_safe and is_aligned(layout, position):
        card = talon_safe & -talon_safe
        talon_safe ^= card
        cards |= card if talon & ~layout["before"][lowest(card)] == card else 0
    return cards & wanted


@kernel
def settled(layout: Fields, position: Position) -> Position:
    while True:
        cards = harmless(layout, position)
        if not cards:
            return position
        position = after(layout, position, lowest(cards) | HOMEWARD)
