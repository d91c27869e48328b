"""Golf's puzzles: with the last few cards of the stock."""

from collections.abc import Hashable, Iterable

from games.engine.cards import ACE_LOW, rank_of, without
from games.engine.game import Move
from games.engine.patience.endings import Endings, Memory
from games.engine.patience.golf.ideas import IDEAS
from games.engine.patience.golf.rules import Golf, State
from games.engine.patience.rules import DEAL

_MOST_IN_STOCK, _MOST_IN_COLUMNS = 4, 18


class GolfEndings(Endings[State]):
    ideas = IDEAS
    players = ("solver", "advisor")

    def is_late(self, state: State) -> bool:
        left = sum(map(len, state.columns))
        return len(state.stock) <= _MOST_IN_STOCK and left <= _MOST_IN_COLUMNS

    def greedy(self, rules: Golf, state: State) -> Move:
        return rules.legal_moves(state)[0]

    def key(self, state: State) -> Hashable:
        return state.columns, rank_of(state.waste[-1]), "".join(sorted(map(rank_of, state.stock)))

    def orders(self, state: State, move: Move) -> Iterable[State]:
        coming = state.stock if move == DEAL else ()
        return (state._replace(stock=(card, *without(state.stock, card))) for card in coming)

    def memory(self, state: State) -> Memory:
        return Memory(unseen=tuple(sorted(state.stock, key=lambda card: (ACE_LOW[card], card))))
