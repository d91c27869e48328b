"""Depth-first search for Golf. A step is "deal until this column's card fits, then play it".

Dealing further first never helps: with the same columns and the same card on the waste, a larger
stock can do all that a smaller one can, by dealing the difference when it next has to deal. For
the same reason a position is skipped once it has been tried with at least as large a stock.
"""

import numpy as np

from games.engine.compiled import Array, kernel
from games.engine.patience.budget import LOST, PAUSED, WON
from games.engine.patience.golf.rules import COLUMNS, LAID_OUT
from games.engine.patience.packed import add_sorted

# Ranks run from 1 to 13; 0 stands for the card of an empty column, which fits nowhere.
RANKS = 14
ACE, KING = 1, 13
# The plays on which the variants differ.
ACE_ON_KING, QUEEN_ON_KING, KING_ON_ACE = range(3)
HEIGHTS = LAID_OUT // COLUMNS + 1
# The heights of all columns are the digits of one number, the layout.
DIGIT = HEIGHTS ** np.arange(COLUMNS)
LAYOUTS = HEIGHTS**COLUMNS
NEVER = -1

STEP = np.dtype(
    [
        ("layout", np.int32),
        ("column", np.int32),
        ("stock", np.int32),
        ("waiting", np.int32),
        ("options", np.int32, COLUMNS),
    ]
)
"""A position on the current line: how it was reached, and the steps still to try from it."""

_COLUMN_BITS = 3


@kernel
def _option(stock: int, height: int, column: int) -> int:
    """Sorts the most promising step last: the fewest deals, then the tallest column."""
    return (stock * HEIGHTS + height) << _COLUMN_BITS | column


@kernel
def _stock_and_column(option: int) -> tuple[int, int]:
    return (option >> _COLUMN_BITS) // HEIGHTS, option & (1 << _COLUMN_BITS) - 1


@kernel
def _enough_carriers(in_columns: Array, in_stock: Array, waste: int, corners: Array) -> bool:
    """Whether each card in the columns can have a card of its own to be played onto.

    A card carries one other at most, so without such a matching the position is lost. From the
    aces up, each rank first uses what is left of the rank below, which no later rank can use.
    Round the corner a card may be counted twice, which only prunes less.
    """
    kings = in_columns[KING] + in_stock[KING] + (waste == KING)
    aces = in_columns[ACE] + in_stock[ACE] + (waste == ACE)
    below, level = kings * corners[ACE_ON_KING], aces
    shortage = 0
    for rank in range(ACE, KING + 1):
        if rank < KING - 1:
            above = in_columns[rank + 1] + in_stock[rank + 1] + (waste == rank + 1)
        else:
            above = aces * corners[KING_ON_ACE] if rank == KING else kings * corners[QUEEN_ON_KING]
        above -= max(0, in_columns[rank] - below)
        shortage = min(shortage, above)
        below, level = level, above
    return shortage == 0


@kernel
def list_options(
    step: Array, waste: int, ranks: Array, heights: Array, stock_after: Array, tried: Array
) -> None:
    """`tried[layout, column]` is one more than the largest stock that came with that play."""
    options, waiting = step["options"], 0
    for column in range(COLUMNS):
        stock = stock_after[step["stock"], waste, ranks[column, heights[column]]]
        if stock == NEVER:
            continue
        layout = step["layout"] - DIGIT[column]
        if stock < tried[layout, column]:
            continue
        tried[layout, column] = stock + 1
        waiting = add_sorted(options, waiting, _option(stock, heights[column], column))
    step["waiting"] = waiting


@kernel
def resume(
    line: Array,
    ranks: Array,
    heights: Array,
    stock_after: Array,
    tried: Array,
    in_columns: Array,
    in_stock: Array,
    corners: Array,
    limit: int,
) -> tuple[int, int]:
    """`line` has one step for each number of cards in the columns; the search starts at its end."""
    cards = 0
    for column in range(COLUMNS):
        cards += heights[column]
    nodes = 0
    while nodes < limit:
        step = line[cards]
        if step["waiting"] == 0:
            if cards == len(line) - 1:
                return LOST, nodes
            column = step["column"]
            heights[column] += 1
            in_columns[ranks[column, heights[column]]] += 1
            cards += 1
            continue
        step["waiting"] -= 1
        stock, column = _stock_and_column(step["options"][step["waiting"]])
        layout = step["layout"] - DIGIT[column]
        waste = ranks[column, heights[column]]
        heights[column] -= 1
        in_columns[waste] -= 1
        cards -= 1
        nodes += 1
        after = line[cards]
        after["layout"], after["column"], after["stock"] = layout, column, stock
        if cards == 0:
            return WON, nodes
        if _enough_carriers(in_columns, in_stock[stock], waste, corners):
            list_options(after, waste, ranks, heights, stock_after, tried)
    return PAUSED, nodes
