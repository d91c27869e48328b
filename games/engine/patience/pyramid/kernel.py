"""Depth-first search for Pyramid. A step is "deal until this pair is available, then remove it".

Cards are numbered by place: the pyramid's from 0, then the talon's (waste and stock as one row,
which no move reorders). A position is the set of cards left and a time: the pass, and the place
of the stock's top card.

Kings are left out. Removing one as soon as it is available only makes other cards available.

With the same cards left, an earlier time can deal its way to any later one. So each pair is taken
at its first chance, and a position is skipped once it has been tried at the same time or earlier.
"""

import numpy as np

from games.engine.bits import has, only
from games.engine.compiled import Array, kernel
from games.engine.patience.budget import LOST, PAUSED, WON
from games.engine.patience.packed import add_sorted, recall, remember
from games.engine.patience.pyramid.rules import COVERED_BY, PLACES, TOTAL

CARDS, SUITS = 52, 4
PASS_TIME = CARDS + 1
PYRAMID = (1 << PLACES) - 1
COVERS = np.array(
    [sum(1 << below for below in COVERED_BY.get(place, ())) for place in range(PLACES)]
)
# Seven free cards, each with four partners at most, and neighbours in the talon.
_MOST_OPTIONS = 7 * 4 + CARDS - PLACES

STEP = np.dtype(
    [
        ("cards", np.int64),
        ("time", np.int64),
        ("waiting", np.int64),
        ("options", np.int64, _MOST_OPTIONS),
    ]
)
"""A position on the current line, and the steps still to try from it."""

_OPEN, _CLOSED = 1, 2
_COUNT_BITS = 3
_PLACE_BITS = 6
_PLACE_MASK = (1 << _PLACE_BITS) - 1
_LATEST = 255


@kernel
def _option(delay: int, first: int, second: int) -> int:
    """Sorts the most promising step last: the soonest, but pairs within the talon after all others.

    So a winning line holds no such pair that it could do without.
    """
    urgency = (_LATEST - delay) + (_LATEST if first < PLACES else 0)
    return (urgency << _PLACE_BITS | first) << _PLACE_BITS | second


@kernel
def pair_of(option: int) -> tuple[int, int]:
    return option >> _PLACE_BITS & _PLACE_MASK, option & _PLACE_MASK


@kernel
def _is_free(cards: int, place: int) -> bool:
    return has(cards, place) and not cards & COVERS[place]


@kernel
def _without_free_kings(cards: int, ranks: Array) -> int:
    for place in range(PLACES - 1, -1, -1):
        if ranks[place] == TOTAL and _is_free(cards, place):
            cards ^= only(place)
    return cards


@kernel
def _between(cards: int, low: int, high: int) -> int:
    """The cards from place `low` up to, but without, place `high`."""
    return cards & (only(high) - only(low))


@kernel
def _time_on_stock(time: int, place: int) -> int:
    """When a talon card is next the stock's top card."""
    top = time % PASS_TIME
    return time - top + place + (0 if place >= top else PASS_TIME)


@kernel
def _time_available(cards: int, time: int, first: int, second: int) -> int:
    """The first chance to remove a pair. If both lie in the talon, they are neighbours."""
    top = time % PASS_TIME
    on_waste = first < PLACES <= second < top and not _between(cards, second + 1, top)
    return time if second < PLACES or on_waste else _time_on_stock(time, second)


@kernel
def _settled(cards: int, time: int) -> int:
    """Moves a time on from a removed card to the stock's real top card."""
    while time % PASS_TIME < CARDS and not has(cards, time % PASS_TIME):
        time += 1
    return time


@kernel
def _list_options(
    options: Array, cards: int, time: int, end: int, ranks: Array, places: Array
) -> int:
    waiting = 0
    for first in range(PLACES):
        if not _is_free(cards, first):
            continue
        for second in places[TOTAL - ranks[first]]:
            if second > first and has(cards, second):
                when = _time_available(cards, time, first, second)
                if when < end and (second >= PLACES or _is_free(cards, second)):
                    waiting = add_sorted(options, waiting, _option(when - time, first, second))
    first = 0
    for second in range(PLACES, CARDS):
        if has(cards, second):
            if first and ranks[first] + ranks[second] == TOTAL:
                when = _time_available(cards, time, first, second)
                if when < end:
                    waiting = add_sorted(options, waiting, _option(when - time, first, second))
            first = second
    return waiting


@kernel
def _easy_key(cards: int, ranks: Array) -> int:
    """The pyramid, and the number of talon cards of each low rank.

    Cards leave in pairs, so that fixes the number of each high rank too.
    """
    counts = 0
    for place in range(PLACES, CARDS):
        if has(cards, place) and 2 * ranks[place] < TOTAL:
            counts += only(_COUNT_BITS * ranks[place])
    return counts << PLACES | cards & PYRAMID


@kernel
def _list_easy_options(options: Array, cards: int, ranks: Array, places: Array) -> int:
    waiting = 0
    for first in range(PLACES):
        if not _is_free(cards, first):
            continue
        for second in places[TOTAL - ranks[first]]:
            if second <= first or not has(cards, second):
                continue
            if second >= PLACES or _is_free(cards, second):
                delay = int(second >= PLACES)
                waiting = add_sorted(options, waiting, _option(delay, first, second))
            if second >= PLACES:
                break  # Talon cards of one rank are all alike here.
    return waiting


@kernel
def _after(cards: int, first: int, second: int, ranks: Array) -> int:
    return _without_free_kings(cards ^ only(first) ^ only(second), ranks)


@kernel
def easy_game_open(
    cards: int, ranks: Array, places: Array, line: Array, known: Array
) -> tuple[bool, int]:
    """Whether the pyramid could be cleared if every talon card were always available; and nodes.

    That game allows every real removal, so a position that it loses is lost.
    """
    depth, nodes = -1, 0
    while True:
        key = _easy_key(cards, ranks)
        verdict = recall(known, key) if cards & PYRAMID else _OPEN
        if verdict == _OPEN:
            for earlier in range(depth + 1):
                remember(known, _easy_key(line[earlier]["cards"], ranks), _OPEN)
            return True, nodes
        if verdict != _CLOSED:
            depth += 1
            nodes += 1
            step = line[depth]
            step["cards"] = cards
            step["waiting"] = _list_easy_options(step["options"], cards, ranks, places)
        while depth >= 0 and line[depth]["waiting"] == 0:
            remember(known, _easy_key(line[depth]["cards"], ranks), _CLOSED)
            depth -= 1
        if depth < 0:
            return False, nodes
        step = line[depth]
        step["waiting"] -= 1
        first, second = pair_of(step["options"][step["waiting"]])
        cards = _after(step["cards"], first, second, ranks)


@kernel
def _index_by_rank(ranks: Array, places: Array) -> None:
    """The tip is nobody's later partner, so its place pads a rank that has lost cards."""
    for rank in range(len(places)):
        for suit in range(SUITS):
            places[rank, suit] = 0
    for place in range(1, CARDS):
        if ranks[place]:
            suit = 0
            while places[ranks[place], suit]:
                suit += 1
            places[ranks[place], suit] = place


@kernel
def begin(line: Array, cards: int, time: int, end: int, ranks: Array, places: Array) -> None:
    """Also fills `places`."""
    _index_by_rank(ranks, places)
    step = line[0]
    step["cards"], step["time"] = _without_free_kings(cards, ranks), _settled(cards, time)
    step["waiting"] = _list_options(
        step["options"], step["cards"], step["time"], end, ranks, places
    )


@kernel
def resume(
    line: Array,
    depth: Array,
    end: int,
    ranks: Array,
    places: Array,
    tried: Array,
    easy_line: Array,
    easy_known: Array,
    limit: int,
) -> tuple[int, int]:
    """Searches on from `line[depth[0]]`. `places` lists the four places of each rank, rising."""
    nodes = 0
    while nodes < limit:
        step = line[depth[0]]
        if not step["cards"] & PYRAMID:
            return WON, nodes
        if step["waiting"] == 0:
            if depth[0] == 0:
                return LOST, nodes
            depth[0] -= 1
            continue
        nodes += 1
        step["waiting"] -= 1
        first, second = pair_of(step["options"][step["waiting"]])
        cards = _after(step["cards"], first, second, ranks)
        time = _settled(cards, _time_available(step["cards"], step["time"], first, second))
        if 0 < recall(tried, cards) <= time:
            continue
        remember(tried, cards, time)
        is_open, easy_nodes = easy_game_open(cards, ranks, places, easy_line, easy_known)
        nodes += easy_nodes
        if is_open:
            depth[0] += 1
            step = line[depth[0]]
            step["cards"], step["time"] = cards, time
            step["waiting"] = _list_options(step["options"], cards, time, end, ranks, places)
    return PAUSED, nodes
