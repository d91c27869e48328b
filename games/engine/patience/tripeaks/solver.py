"""Exact solver for TriPeaks: translates between the rules and the kernel."""

from functools import partial
from itertools import pairwise
from math import inf

import numpy as np

from games.engine.cards import ACE_LOW, FULL_PACK
from games.engine.game import Move
from games.engine.patience.budget import Budget
from games.engine.patience.rules import DEAL
from games.engine.patience.tripeaks import kernel
from games.engine.patience.tripeaks.rules import PLACES, ROWS, State, TriPeaks

_SLOTS = 1 << 17


def search(rules: TriPeaks, state: State, budget: Budget) -> list[Move] | None:
    ranks = np.array([ACE_LOW[card] - 1 if card else 0 for card in state.peaks])
    turns = [0] * kernel.RANK_COUNT
    for turn, card in enumerate(state.stock):
        turns[ACE_LOW[card] - 1] |= 1 << turn
    carriers = np.array(
        [turns[rank - 1] | above for rank, above in enumerate(turns[1:] + turns[:1])]
    )
    shape = sum(1 << place for place, card in enumerate(state.peaks) if card)
    stack = np.zeros(PLACES * len(ROWS[-1]), kernel.STEP)
    stack[:2] = [(0, 0, 0, 1), (shape, ACE_LOW[state.waste[-1]] - 1, 0, 0)]
    line, tried = np.zeros(shape.bit_count() + 1, kernel.STEP), np.zeros(_SLOTS, np.int64)
    if not budget.wins(partial(kernel.resume, ranks, carriers, stack, line, tried)):
        return None
    moves = []
    for (*_, before, _), (*_, dealt, place) in pairwise(line[::-1].tolist()):
        moves += [DEAL] * (dealt - before) + [state.peaks[place]]
    return moves


def warm_up() -> None:
    search(TriPeaks(), TriPeaks().start(FULL_PACK), Budget(inf))
