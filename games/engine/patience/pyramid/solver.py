"""Exact solver for Pyramid: translates between the rules and the kernel."""

from collections.abc import Iterable
from math import inf

import numpy as np

from games.engine.cards import ACE_LOW, Card, Deck, pair_move
from games.engine.compiled import Array
from games.engine.deals import numbered_deck
from games.engine.game import Move
from games.engine.patience.budget import Budget
from games.engine.patience.lines import tidied
from games.engine.patience.pyramid import kernel
from games.engine.patience.pyramid.rules import (
    PLACES,
    TOTAL,
    Pyramid,
    State,
    available,
    free_cards,
    is_king,
)
from games.engine.patience.rules import DEAL

_FIRST_SLOTS = 2**15
# Two tables of 64 MB.
_MOST_SLOTS = 2**23


def search(rules: Pyramid, state: State, budget: Budget) -> list[Move] | None:
    card_at, ranks = packed(state)
    places = np.empty((TOTAL + 1, kernel.SUITS), np.int64)
    time, end = time_of(state.pass_number, state.waste), rules.passes * kernel.PASS_TIME
    line, easy_line = np.zeros((2, kernel.CARDS // 2), kernel.STEP)
    depth = np.zeros(1, np.int64)
    tables = np.zeros((2, _FIRST_SLOTS), np.int64)
    kernel.begin(line, sum(1 << place for place in card_at), time, end, ranks, places)

    def resume(limit: int) -> tuple[int, int]:
        nonlocal tables
        # Most deals need tiny tables. Starting larger ones afresh costs less than clearing them.
        if tables.shape[1] < min(budget.spent, _MOST_SLOTS):
            tables = np.zeros((2, 4 * tables.shape[1]), np.int64)
        tried, easy_known = tables
        return kernel.resume(line, depth, end, ranks, places, tried, easy_line, easy_known, limit)

    if not budget.wins(resume):
        return None
    pairs = (kernel.pair_of(step["options"][step["waiting"]]) for step in line[: depth[0]])
    moves = _spelled(rules, state, ((card_at[first], card_at[second]) for first, second in pairs))
    talon_kings = set(filter(is_king, (*state.waste, *state.stock)))
    return tidied(rules, state, moves, talon_kings.__contains__)


def warm_up() -> None:
    search(Pyramid(), Pyramid().start(numbered_deck(1)), Budget(inf))
    kernel.pair_of(0)


def packed(state: State) -> tuple[dict[int, Card], Array]:
    """The card in each of the kernel's places, and its rank. The talon holds no kings."""
    row = (*state.pyramid, *(card for card in state.waste + state.stock if ACE_LOW[card] != TOTAL))
    ranks = np.zeros(kernel.CARDS, np.int64)
    ranks[: len(row)] = [ACE_LOW[card] if card else 0 for card in row]
    return {place: card for place, card in enumerate(row) if card}, ranks


def time_of(pass_number: int, waste: Deck) -> int:
    return (
        (pass_number - 1) * kernel.PASS_TIME
        + PLACES
        + sum(ACE_LOW[card] != TOTAL for card in waste)
    )


def _spelled(rules: Pyramid, state: State, pairs: Iterable[tuple[Card, Card]]) -> list[Move]:
    """Puts the kings and the deals back between the pairs."""
    moves = []

    def play(move: Move) -> None:
        nonlocal state
        moves.append(move)
        state = rules.apply(state, move)

    for first, second in pairs:
        while first not in (at_hand := available(state)) or second not in at_hand:
            play(next(filter(is_king, at_hand), DEAL))
        play(pair_move(first, second))
    while kings := free_cards(state.pyramid):
        play(kings[0])
    return moves
