"""Best-first search for FreeCell, over every legal move.

A position says what each card lies on, so columns and cells have no order. Safe cards go home at
once. A move waits in the queue with an estimate, and its position is built only when it is tried.
"""

import numpy as np

from games.engine.bits import has, lowest, size
from games.engine.compiled import Array, kernel
from games.engine.patience.budget import LOST, NO_ROOM, PAUSED, WON
from games.engine.patience.card_sets import (
    ALL,
    CARDS,
    RANK,
    carrying_nothing,
    next_home,
    one_higher,
    with_twins,
)
from games.engine.patience.freecell.rules import COLUMNS
from games.engine.patience.kernel_types import Fields, word
from games.engine.patience.packed import mixed, next_slot, slot_of

GROUND, CELL, HOME = range(CARDS, CARDS + 3)
"""What a card can lie on, besides another card."""
WORDS = 7
MOVE = [("parent", np.int32), ("card", np.uint8), ("onto", np.uint8)]
NODE = np.dtype([("under", np.uint8, 8 * WORDS), *MOVE, ("moves", np.uint16)])
WAITING = np.dtype([*MOVE, ("next", np.int32)], align=True)
COSTS = ("move", "out", "blocking", "disorder", "burying", "cell", "last_cell", "gap", "freeing")
"""Of each move so far; of each card that is out, above a lower one, on one that is no carrier,
above the next of a suit, or in a cell; of full cells. The last two are gains."""
_SCORES, _MOST_MOVES, _NO_RANK = 1 << 12, 128, CARDS

SEARCH = np.dtype(
    [
        *((name, np.int64) for name in (*COSTS, "cells", "nodes", "waiting", "least")),
        ("queue", np.int32, _SCORES),  # for each score, the latest move that has it
        # About each card of the position in hand:
        *((name, np.int8, CELL + 1) for name in ("over", "above", "low", "wanted")),
    ],
    align=True,
)


@kernel
def _settle(under: Array) -> tuple[int, int, int]:
    """Sends the safe cards home. Gives the cards that are home, in cells, and free."""
    home = held = covered = word(0)
    for card in range(CARDS):
        home |= word(under[card] == HOME) << card
        held |= word(under[card] == CELL) << card
        covered |= 1 << word(under[card])
    while True:
        safe = next_home(home) & carrying_nothing(home) & ~covered
        if not safe:
            return home, held & ~home, ALL & ~(home | covered)
        card = lowest(safe)
        home, covered = home | 1 << card, covered & ~(1 << word(under[card]))
        under[card] = HOME


@kernel
def _is_new(words: Array, table: Array, node: int) -> bool:
    """Positions are compared in full. The table counts them from 1."""
    digest = word(0)
    for at in range(WORDS):
        digest = mixed(digest, words[node, at])
    slot = slot_of(digest, len(table))
    while table[slot]:
        difference = 0
        for at in range(WORDS):
            difference |= words[node, at] ^ words[table[slot] - 1, at]
        if not difference:
            return False
        slot = next_slot(slot, len(table))
    table[slot] = node + 1
    return True


@kernel
def _is_carried(under: Array, card: int) -> bool:
    return bool(under[card] < CARDS and under[card] >> 1 == card + RANK >> 1)


@kernel
def _survey(search: Fields, under: Array, ends: int, wanted: int) -> int:
    """The columns' cost. Notes for each card how many lie above it, and from it downwards the
    lowest rank and the number of wanted cards."""
    over, cost = search["over"], 0
    search["low"][GROUND] = search["low"][CELL] = _NO_RANK
    while ends:
        end, ends = lowest(ends), ends & ends - 1
        card, above = end, 0
        while card != GROUND:
            over[under[card]], search["above"][card] = card, above
            card, above = word(under[card]), above + 1
        low, count = word(_NO_RANK), 0
        while card != end:
            card = word(over[card])
            cost += search["blocking"] * (card // RANK > low) + search["burying"] * count
            cost += search["disorder"] * (under[card] != GROUND and not _is_carried(under, card))
            low, count = min(low, card // RANK), count + has(wanted, card)
            search["low"][card], search["wanted"][card] = low, count
    return cost


@kernel
def _lying(search: Fields, card: int, length: int, onto: int) -> int:
    """What a run costs there."""
    blocking = max(0, min(card // RANK - search["low"][onto], length))
    return int(search["blocking"] * blocking + search["burying"] * length * search["wanted"][onto])


@kernel
def _offer(search: Fields, waiting: Array, card: int, onto: int, score: int) -> None:
    score = max(0, min(score, _SCORES - 1))
    search["waiting"] += 1
    move = waiting[search["waiting"]]
    move["parent"], move["card"], move["onto"] = search["nodes"], card, onto
    move["next"], search["queue"][score] = search["queue"][score], search["waiting"]
    search["least"] = min(search["least"], score)


@kernel
def _offer_moves(
    search: Fields, node: Fields, waiting: Array, home: int, held: int, free: int
) -> None:
    under, ends, wanted = node["under"], free & ~held, next_home(home)
    cells, gaps = search["cells"] - size(held), COLUMNS - size(ends)
    score = _survey(search, under, ends, wanted) + search["move"] * node["moves"]
    score += search["out"] * size(ALL ^ home) + search["gap"] * size(ends)
    score += search["cell"] * size(held) + search["last_cell"] * (cells == 0)
    while free:
        card, length, free = lowest(free), word(1), free & free - 1
        while length <= cells + 1 << gaps:
            source = word(under[card])
            lifted = score - _lying(search, card, length, source)
            if source == CELL:
                lifted -= search["cell"] + search["last_cell"] * (cells == 0)
            elif source == GROUND:
                lifted -= search["gap"]
            else:
                lifted -= search["disorder"] * (not _is_carried(under, card))
                lifted -= search["freeing"] * has(wanted, source)
            if length == 1 and has(wanted, card):
                following = one_higher(1 << card) & ~held
                buried = search["above"][lowest(following)] if following else 0
                cost = search["burying"] * buried - search["out"]
                _offer(search, waiting, card, word(HOME), lifted + cost)
            if length == 1 and cells and source != CELL:
                cost = search["cell"] + search["last_cell"] * (cells == 1)
                _offer(search, waiting, card, word(CELL), lifted + cost)
            if gaps and source != GROUND and length <= cells + 1 << gaps - 1:
                _offer(search, waiting, card, word(GROUND), lifted + search["gap"])
            carriers = with_twins(1 << card) << RANK & ends
            while carriers:
                onto, carriers = lowest(carriers), carriers & carriers - 1
                _offer(search, waiting, card, onto, lifted + _lying(search, card, length, onto))
            if not _is_carried(under, card):
                break
            card, length = source, length + 1


@kernel
def resume(
    search: Fields, nodes: Array, words: Array, table: Array, waiting: Array, limit: int
) -> tuple[int, int]:
    """`words` is a view of `nodes`. The node after the last is the next to try, or the win."""
    first = search["nodes"]
    while search["nodes"] - first < limit:
        at = search["nodes"]
        if at + 1 == len(nodes) or search["waiting"] + _MOST_MOVES > len(waiting):
            return NO_ROOM, at - first
        home, held, free = _settle(nodes[at]["under"])
        if home == ALL:
            return WON, at - first
        if _is_new(words, table, at):
            _offer_moves(search, nodes[at], waiting, home, held, free)
            search["nodes"] = at = at + 1
        while not search["queue"][search["least"]]:
            search["least"] += 1
            if search["least"] == _SCORES:
                return LOST, at - first
        move, node = waiting[search["queue"][search["least"]]], nodes[at]
        search["queue"][search["least"]], nodes[at] = move["next"], nodes[move["parent"]]
        node["parent"], node["card"], node["onto"] = move["parent"], move["card"], move["onto"]
        node["under"][move["card"]] = move["onto"]
        node["moves"] += 1
    return PAUSED, limit
