"""Teaches the network of TriPeaks by temporal differences, from one unseen card to the next."""

import numpy as np

from games.engine.bits import lowest, size
from games.engine.cards import FULL_PACK, SUITS
from games.engine.compiled import Array, kernel
from games.engine.patience.kernel_types import word
from games.engine.patience.network import learn_from_round
from games.engine.patience.tripeaks import fair_search
from games.engine.patience.tripeaks.fair_search import FIRST_STOCK, best_chain, describe
from games.engine.patience.tripeaks.kernel import free_places
from games.engine.patience.tripeaks.rules import PLACES, TriPeaks

ROWS = fair_search.FEATURES.rows
RATE, _TRACE = 0.008, 0.5
ROUNDS = {"standard": 600_000, "open": 300_000}


def play_and_learn(rules: TriPeaks, weights: Array, decks: Array, rate: float) -> int:
    """Plays decks of card indices, learning on the way, and counts the wins."""
    hidden = sum(1 << place for place in rules.view(rules.start(FULL_PACK)).face_down)
    tables, memory = np.zeros(len(FULL_PACK), fair_search.TABLE), fair_search.new_memory()
    # An untrained network never wins, so at first a near miss counts for something.
    wins, consolation = 0, (rate / RATE) ** 8 / 2
    for ranks in decks // len(SUITS):
        turns, left = _play(ranks, hidden, weights, tables, *memory)
        outcome = consolation * 0.85**left if left else 1.0
        learn_from_round(weights, tables[:turns], outcome, rate, _TRACE)
        wins += left == 0
    return wins


@kernel
def _play(
    ranks: Array, hidden: int, weights: Array, tables: Array, chains: Array, seen: Array
) -> tuple[int, int]:
    """Gives the number of turns, and the cards left."""
    table, shape, waste, turns = tables[-1], word((1 << PLACES) - 1), ranks[PLACES], 0
    table["face_down"], table["stock"] = hidden, FIRST_STOCK
    table["unseen"][:] = 0
    for place, rank in enumerate(ranks):
        table["unseen"][rank] += place > PLACES or hidden >> place & 1
        if place < PLACES:
            table["ranks"][place] = rank
    while True:
        chain = chains[best_chain(table, weights, chains, seen, shape, waste)]
        shape, waste, table["chance"] = chain["shape"], chain["rank"], chain["chance"]
        turning = free_places(shape) & table["face_down"]
        if not (shape and (turning or table["stock"])):
            return turns, size(shape)
        describe(table, shape, waste)
        tables[turns] = table
        turns += 1
        table["face_down"] ^= turning
        if not turning:
            waste = ranks[-table["stock"]]
            table["unseen"][waste] -= 1
            table["stock"] -= 1
        while turning:
            table["unseen"][ranks[lowest(turning)]] -= 1
            turning &= turning - 1
