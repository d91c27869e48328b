"""Exact solver for Accordion: ever wider beams.

A beam that fails proves nothing, unless it never had to drop a row: then it has seen every
position that can be reached.
"""

from collections.abc import Iterator
from math import inf

import numpy as np

from games.engine.cards import CARD_INDEX, FULL_PACK, RANKS, Deck
from games.engine.compiled import Array
from games.engine.game import Move
from games.engine.patience.accordion import kernel
from games.engine.patience.accordion.rules import Accordion, State
from games.engine.patience.accordion.sweepers import best_sweepers
from games.engine.patience.budget import Budget, OutOfBudget

_NARROW_WIDTHS = (16, 32, 64, 128, 256, 512, 1024)
# Two levels of this many rows, with their index and scores, take under 200 MB.
_MOST_ROWS = 1_500_000
_WIDE_WIDTHS = (4096, 16_384, 65_536, 262_144, _MOST_ROWS)
_SWEEPERS = 3
_ROOM_PER_ROW = 32
# A row has about this many folds, and each counts as a node.
_NODES_PER_ROW = 8


def search(rules: Accordion, state: State, budget: Budget) -> list[Move] | None:
    for width, sweeper in _attempts(state.row):
        winner, exhaustive = _beam(state.row, width, sweeper, budget)
        if winner is not None:
            return _spelled(state.row, winner)
        if exhaustive:
            return None
    raise OutOfBudget


def warm_up() -> None:
    search(Accordion(), State(FULL_PACK[:2]), Budget(inf))


def _attempts(row: Deck) -> Iterator[tuple[int, int]]:
    """Widths, each with a sweeper."""
    best = [RANKS.index(rank) for rank in best_sweepers(row)]
    for width in _NARROW_WIDTHS:
        for sweeper in best[:_SWEEPERS]:
            yield width, sweeper
    for turn, width in enumerate(_WIDE_WIDTHS):
        yield width, best[turn % len(best)]


def _beam(row: Deck, width: int, sweeper: int, budget: Budget) -> tuple[Array | None, bool]:
    """A position of one pile if one was reached, and whether no row was dropped on the way."""
    room = min(width * _ROOM_PER_ROW, _MOST_ROWS)
    shorter, scores = np.empty((room, kernel.CARDS), np.uint8), np.empty(room, np.int16)
    index = np.empty(1 << (2 * room).bit_length(), np.int32)
    rows = np.zeros((1, kernel.CARDS), np.uint8)
    rows[0, : len(row)] = [CARD_INDEX[card] for card in row]
    exhaustive = True
    for piles in range(len(row), 1, -1):
        index.fill(0)
        count = done = 0
        while done < len(rows):
            stop = done + 1 + budget.next_slice() // _NODES_PER_ROW
            before = count
            count = kernel.expand(rows[done:stop], piles, sweeper, shorter, scores, index, count)
            budget.spent += count - before
            done = stop
        if count == 0:
            return None, exhaustive
        exhaustive &= count <= width and count < room
        del rows  # Or three levels would be held at once.
        rows = shorter[np.argsort(-scores[:count], kind="stable")[:width]]
    return rows[0], exhaustive


def _spelled(row: Deck, winner: Array) -> list[Move]:
    cards, moves = list(row), []
    for fold_code in winner[len(row) - 1 : 0 : -1].tolist():
        place, jump = kernel.place_and_jump(fold_code)
        moves.append(f"{cards[place]}-{cards[place - jump]}")
        cards[place - jump] = cards.pop(place)
    return moves
