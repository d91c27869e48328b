"""Golf's fair advisor: translates between a view and the search in `fair_search`."""

from functools import cache

import numpy as np

from games.engine.cards import ACE_LOW, FULL_PACK, Card, tops, without_top
from games.engine.compiled import Array
from games.engine.game import Advice, Move
from games.engine.patience.golf import fair_search
from games.engine.patience.golf.fair_search import BITS, DEPTH, NO_RANK, NOW
from games.engine.patience.golf.rules import Golf, View
from games.engine.patience.network import weights_of
from games.engine.patience.rules import DEAL

LEAST_MISTAKE = 0.002


def choose(rules: Golf, view: View) -> Advice:
    if not any(rules.fits(card, view.waste[-1]) for card in tops(view.columns)):
        return Advice(DEAL, "nothing-fits")
    cards = _spelled(view, *_best_run(rules, view, for_chance=False))
    if not cards:
        return Advice(DEAL, "hold-back")
    if len(cards) == sum(map(len, view.columns)):
        return Advice(cards[0], "clears", {"card": cards[0]})
    if len(cards) > 1:
        return Advice(cards[0], "run", {"card": cards[0], "other": cards[1]})
    column = next(column for column in view.columns if cards[0] in column)
    if len(column) == 1:
        return Advice(cards[0], "last-of-column", {"card": cards[0]})
    return Advice(cards[0], "uncovers", {"card": cards[0], "other": column[-2]})


def estimate(rules: Golf, view: View, move: Move | None = None) -> float:
    if move and move != DEAL:
        view = View(without_top(view.columns, move), (*view.waste, move), view.stock)
    runs, best = _best_run(rules, view, for_chance=True, may_play=move != DEAL)
    return float(runs[best]["chance"])


def warm_up() -> None:
    estimate(Golf(), Golf().view(Golf().start(FULL_PACK)))


_memory = cache(fair_search.new_memory)


def _best_run(
    rules: Golf, view: View, for_chance: bool, may_play: bool = True
) -> tuple[Array, int]:
    blank, levels = _memory(rules)
    # Copying bytes is far quicker than copying a record field by field.
    tables, levels = np.frombuffer(bytearray(blank.data), blank.dtype), np.empty_like(levels)
    tables["ranks"] = [
        [ACE_LOW[card] - 1 for card in column] + [0] * (DEPTH - len(column))
        for column in view.columns
    ]
    layout = sum(len(column) << BITS * at for at, column in enumerate(view.columns))
    unseen = sum(1 << BITS * (ACE_LOW[card] - 1) for card in rules.unseen(view))
    rank = ACE_LOW[view.waste[-1]] - 1 if may_play else NO_RANK
    weights = weights_of(rules.slug, rules.variant)
    return levels[NOW], fair_search.choose_run(
        tables, weights, levels, layout, rank, unseen, for_chance
    )


def _spelled(view: View, runs: Array, entry: int) -> list[Card]:
    way = []
    while entry:
        _, _, entry, column, *_ = runs[entry].item()
        way.append(column)
    columns = [list(column) for column in view.columns]
    return [columns[column].pop() for column in reversed(way)]
