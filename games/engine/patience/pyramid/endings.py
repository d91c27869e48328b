"""Pyramid's puzzles: once every card has shown."""

from collections.abc import Sequence

from games.engine.game import Move
from games.engine.patience.endings import Endings, Memory
from games.engine.patience.pyramid.ideas import IDEAS
from games.engine.patience.pyramid.rules import Pyramid, State
from games.engine.patience.rules import DEAL

_MOST_IN_PYRAMID = 15
_MOST_DEALS = 8
_FEWEST_CARDS = 4


class PyramidEndings(Endings[State]):
    ideas = IDEAS
    players = ("advisor", "solver", "free-the-most")

    def is_late(self, state: State) -> bool:
        all_shown = state.pass_number > 1 or len(state.stock) <= 1
        return all_shown and sum(map(bool, state.pyramid)) <= _MOST_IN_PYRAMID

    def is_no_puzzle(self, rules: Pyramid, state: State, solution: Sequence[Move]) -> bool:
        return solution.count(DEAL) > _MOST_DEALS

    def is_dull(self, rules: Pyramid, state: State, solution: Sequence[Move]) -> bool:
        """Hardly a pyramid, or one choice and then a long leafing through the stock."""
        is_leafing = solution.count(DEAL) >= 2 / 3 * len(solution)
        is_tiny = rules.cards_left(state) < _FEWEST_CARDS
        return is_tiny or is_leafing or self.is_no_puzzle(rules, state, solution)

    def memory(self, state: State) -> Memory:
        return Memory(stock=state.stock, waste=state.waste[::-1])
