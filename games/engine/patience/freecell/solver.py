"""Exact solver for FreeCell: translates between the rules and the kernel."""

from collections.abc import Iterator
from functools import partial
from math import inf
from typing import TypeAlias

import numpy as np

from games.engine.compiled import Array
from games.engine.deals import numbered_deck
from games.engine.game import Move
from games.engine.patience.budget import NO_ROOM, PAUSED, WON, Budget, OutOfBudget
from games.engine.patience.card_sets import BIT_OF, CARD_AT
from games.engine.patience.freecell import kernel
from games.engine.patience.freecell.rules import CELL, FreeCell, State
from games.engine.patience.lines import tidied

Step: TypeAlias = tuple[int, int]
"""A card and what it is to lie on, as the kernel counts them."""

# A deal that misleads one attempt is often easy for the next, which has other costs.
_ATTEMPTS = (
    (1 << 10, (10, 5, 2, 15, 3, 14, 3, 11, 8)),
    (1 << 12, (10, 5, 1, 15, 0, 20, 6, 6, 6)),
    (1 << 15, (3, 6, 4, 12, 3, 14, 3, 11, 6)),
    (1 << 15, (1, 8, 6, 2, 4, 20, 8, 20, 0)),
    (1 << 15, (2, 1, 1, 20, 0, 4, 0, 4, 0)),
    (1 << 20, (1, 6, 3, 12, 1, 14, 3, 8, 6)),
)
_MOVES_A_NODE = 12


def search(rules: FreeCell, state: State, budget: Budget) -> list[Move] | None:
    if (steps := plan(state, budget)) is None:
        return None
    return tidied(rules, state, list(spelled(rules, state, steps)), lambda move: "-" in move)


def warm_up() -> None:
    plan(FreeCell().start(numbered_deck(1)), Budget(inf))


def plan(state: State, budget: Budget) -> list[Step] | None:
    """A win without its safe moves. The order of columns and cells has no say in it."""
    under = bytearray([kernel.HOME]) * (8 * kernel.WORDS)
    for column in state.columns:
        below = kernel.GROUND
        for card in column:
            under[BIT_OF[card]], below = below, BIT_OF[card]
    for card in filter(None, state.cells):
        under[BIT_OF[card]] = kernel.CELL
    for room, costs in _ATTEMPTS:
        search, nodes = np.zeros(1, kernel.SEARCH), np.empty(room, kernel.NODE)
        search.view(np.int64)[: len(costs) + 1] = *costs, len(state.cells)
        nodes[0] = under, 0, 0, 0, 0
        words, table = nodes.view(np.int64).reshape(room, -1), np.zeros(2 * room, np.int32)
        waiting = np.empty(_MOVES_A_NODE * room, kernel.WAITING)
        resume = partial(kernel.resume, search[0], nodes, words, table, waiting)
        while (outcome := budget.run_slice(resume)) == PAUSED:
            pass
        if outcome != NO_ROOM:
            return _steps_to(nodes, search[0]["nodes"]) if outcome == WON else None
    raise OutOfBudget


def move_of(state: State, step: Step) -> Move:
    card, onto = CARD_AT[step[0]], step[1]
    if onto == kernel.GROUND:
        return f"{card}-{state.columns.index(()) + 1}"
    if onto == kernel.HOME:
        return card
    return f"{card}-{CELL if onto == kernel.CELL else CARD_AT[onto]}"


def _steps_to(nodes: Array, at: int) -> list[Step]:
    steps, moves = [], nodes[["parent", "card", "onto"]]
    while at:
        at, card, onto = moves.item(at)
        steps.append((card, onto))
    return steps[::-1]


def spelled(rules: FreeCell, state: State, steps: list[Step]) -> Iterator[Move]:
    """With the table's automatic moves in their place."""
    planned = iter(steps)
    while rules.cards_left(state):
        yield (move := rules.automatic_move(state) or move_of(state, next(planned)))
        state = rules.apply(state, move)
