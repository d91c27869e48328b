"""Teaches the network of Aces Up by temporal differences."""

import numpy as np

from games.engine.cards import FULL_PACK
from games.engine.compiled import Array, kernel
from games.engine.patience.aces_up import fair_search
from games.engine.patience.aces_up.fair_search import (
    DEALS,
    begin,
    best_reachable,
    cards_in,
    deal,
    describe,
)
from games.engine.patience.aces_up.position import CODES
from games.engine.patience.aces_up.rules import PILES, AcesUp
from games.engine.patience.network import chance_of, learn_from_round

ROWS = fair_search.FEATURES.rows
RATE, _TRACE = 0.01, 0.4
ROUNDS = {"standard": 2_500_000, "aces-only": 400_000}


def play_and_learn(rules: AcesUp, weights: Array, decks: Array, rate: float) -> int:
    """Plays decks of card indices, learning on the way, and counts the wins."""
    codes = np.array([CODES[card] for card in FULL_PACK], np.int8)
    return _play_and_learn(fair_search.new_tables(rules, 1 + DEALS), weights, codes[decks], rate)


@kernel
def _play_and_learn(tables: Array, weights: Array, decks: Array, rate: float) -> int:
    """Plays on the last table, and keeps each turn on one of the others."""
    table, wins = tables[DEALS], 0
    for deck in decks:
        begin(table, deck)
        for turn in range(DEALS):
            deal(table, deck[turn * PILES :])
            table["position"] = table["reached"][best_reachable(table, weights)]
            describe(table, table["position"])
            table["chance"] = chance_of(table["odds"])
            tables[turn] = table
        won = cards_in(table["position"]) == PILES
        learn_from_round(weights, tables[: DEALS - 1], 1.0 if won else 0.0, rate, _TRACE)
        wins += won
    return wins
