"""Exact solver for Golf: translates between the rules and the kernel."""

from functools import cache, partial
from math import inf

import numpy as np

from games.engine.cards import ACE_LOW, FULL_PACK, Deck
from games.engine.compiled import Array
from games.engine.game import Move
from games.engine.patience.budget import Budget
from games.engine.patience.golf import kernel
from games.engine.patience.golf.rules import COLUMNS, Golf, State
from games.engine.patience.rules import DEAL


def search(rules: Golf, state: State, budget: Budget) -> list[Move] | None:
    ranks = np.zeros((COLUMNS, kernel.HEIGHTS), np.int8)
    for row, column in zip(ranks, state.columns, strict=True):
        row[1 : len(column) + 1] = [ACE_LOW[card] for card in column]
    heights = np.array([len(column) for column in state.columns], np.int64)
    tried = np.zeros((kernel.LAYOUTS, COLUMNS), np.int8)
    tables = ranks, heights, _stock_after(rules, state.stock), tried
    line = np.zeros(rules.cards_left(state) + 1, kernel.STEP)
    line[-1]["layout"], line[-1]["stock"] = heights @ kernel.DIGIT, len(state.stock)
    kernel.list_options(line[-1], ACE_LOW[state.waste[-1]], *tables)
    in_columns = np.bincount(ranks.ravel(), minlength=kernel.RANKS)
    corners = np.array([rules.fits("AS", "KS"), rules.fits("QS", "KS"), rules.fits("KS", "AS")])
    resume = partial(kernel.resume, line, *tables, in_columns, _in_stock(state.stock), corners)
    return _spelled(state, line) if budget.wins(resume) else None


def warm_up() -> None:
    search(Golf(), Golf().start(FULL_PACK), Budget(inf))


@cache
def _fits(rules: Golf) -> Array:
    """By the rank on the waste, then the rank to play."""
    fits = np.zeros((kernel.RANKS, kernel.RANKS), bool)
    for onto in FULL_PACK[::4]:
        for card in FULL_PACK[::4]:
            fits[ACE_LOW[onto], ACE_LOW[card]] = rules.fits(card, onto)
    return fits


def _stock_after(rules: Golf, stock: Deck) -> Array:
    """By stock size, waste rank and rank to play: the stock that is left once the card fits."""
    table = np.empty((len(stock) + 1, kernel.RANKS, kernel.RANKS), np.int8)
    table[0] = np.where(_fits(rules), 0, kernel.NEVER)
    for size in range(1, len(stock) + 1):
        table[size] = np.where(_fits(rules), size, table[size - 1, ACE_LOW[stock[-size]]])
    return table


def _in_stock(stock: Deck) -> Array:
    """By stock size: how many cards of each rank it holds."""
    added = np.zeros((len(stock) + 1, kernel.RANKS), np.int64)
    for size, card in enumerate(reversed(stock), 1):
        added[size, ACE_LOW[card]] = 1
    return added.cumsum(axis=0)


def _spelled(state: State, line: Array) -> list[Move]:
    columns, stock = [list(column) for column in state.columns], len(state.stock)
    moves = []
    for column, left in line[["column", "stock"]][-2::-1].tolist():
        moves += [DEAL] * (stock - left) + [columns[column].pop()]
        stock = left
    return moves
