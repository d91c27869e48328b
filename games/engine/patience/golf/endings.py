"""Golf's puzzles: with the last few cards of the stock."""

from collections.abc import Hashable

from games.engine.patience.chain_endings import ChainEndings, waste_and_stock
from games.engine.patience.golf.ideas import IDEAS
from games.engine.patience.golf.rules import State

_MOST_IN_STOCK, _MOST_IN_COLUMNS = 4, 18


class GolfEndings(ChainEndings[State]):
    ideas = IDEAS

    def is_late(self, state: State) -> bool:
        left = sum(map(len, state.columns))
        return len(state.stock) <= _MOST_IN_STOCK and left <= _MOST_IN_COLUMNS

    def key(self, state: State) -> Hashable:
        return state.columns, *waste_and_stock(state)
