"""Teaches Golf's network by temporal differences."""

import numpy as np

from games.engine.compiled import Array, kernel
from games.engine.patience.golf import fair_search
from games.engine.patience.golf.fair_search import BITS, NOW, best_run, describe, judged_runs
from games.engine.patience.golf.rules import COLUMNS, LAID_OUT, Golf
from games.engine.patience.kernel_types import word
from games.engine.patience.network import learn_from_round

ROWS = fair_search.FEATURES.rows
RATE, _TRACE = 0.015, 0.4
ROUNDS = {"standard": 2_200_000, "strict": 250_000, "wrap": 250_000}


def play_and_learn(rules: Golf, weights: Array, decks: Array, rate: float) -> int:
    """Plays decks of card indices, learning on the way, and counts the wins."""
    tables, levels = fair_search.new_memory(rules)
    turns = np.zeros(decks.shape[1] - LAID_OUT, fair_search.TABLE)
    return _play_and_learn(tables, weights, levels[NOW], turns, decks // 4, rate)


@kernel
def _play_and_learn(
    tables: Array, weights: Array, runs: Array, turns: Array, decks: Array, rate: float
) -> int:
    table, wins = tables[0], 0
    for deck in decks:
        layout = unseen = played = word(0)
        for place in range(LAID_OUT):
            table["ranks"][place % COLUMNS, place // COLUMNS] = deck[place]
            layout += 1 << BITS * (place % COLUMNS)
        for rank in deck[LAID_OUT:]:
            unseen += 1 << BITS * rank
        while layout and unseen:
            rank = deck[LAID_OUT + played]
            unseen -= 1 << BITS * rank
            best = runs[best_run(runs, judged_runs(table, weights, runs, layout, rank, unseen))]
            layout, table["chance"] = best["layout"], best["chance"]
            describe(table, layout, unseen)
            turns[played] = table
            played += 1
        learn_from_round(weights, turns[: played - 1], 0.0 if layout else 1.0, rate, _TRACE)
        wins += layout == 0
    return wins
