"""The puzzles of TriPeaks: with open peaks, and the last few cards of the stock."""

from collections.abc import Hashable, Iterable

from games.engine.cards import ACE_LOW, rank_of, without
from games.engine.game import Move
from games.engine.patience.endings import Endings, Memory
from games.engine.patience.rules import DEAL
from games.engine.patience.tripeaks.ideas import IDEAS
from games.engine.patience.tripeaks.rules import State, TriPeaks
from games.engine.puzzles.mixing import Mix

_MOST_IN_STOCK, _MOST_IN_PEAKS = 4, 16


class TriPeaksEndings(Endings[State]):
    ideas = IDEAS
    players = ("solver", "advisor")
    variants, unsearched = ("open",), ("standard",)
    mix = Mix(300, idea=0.35, level=0.5)

    def is_late(self, state: State) -> bool:
        return len(state.stock) <= _MOST_IN_STOCK and sum(map(bool, state.peaks)) <= _MOST_IN_PEAKS

    def greedy(self, rules: TriPeaks, state: State) -> Move:
        return rules.legal_moves(state)[0]

    def key(self, state: State) -> Hashable:
        return state.peaks, rank_of(state.waste[-1]), "".join(sorted(map(rank_of, state.stock)))

    def orders(self, state: State, move: Move) -> Iterable[State]:
        coming = state.stock if move == DEAL else ()
        return (state._replace(stock=(card, *without(state.stock, card))) for card in coming)

    def memory(self, state: State) -> Memory:
        return Memory(unseen=tuple(sorted(state.stock, key=lambda card: (ACE_LOW[card], card))))
