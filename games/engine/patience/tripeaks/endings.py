"""The puzzles of TriPeaks: with open peaks, and the last few cards of the stock."""

from collections.abc import Hashable

from games.engine.patience.chain_endings import ChainEndings, waste_and_stock
from games.engine.patience.tripeaks.ideas import IDEAS
from games.engine.patience.tripeaks.rules import State
from games.engine.puzzles.mixing import Mix

_MOST_IN_STOCK, _MOST_IN_PEAKS = 4, 16


class TriPeaksEndings(ChainEndings[State]):
    ideas = IDEAS
    variants, unsearched = ("open",), ("standard",)
    mix = Mix(300, idea=0.35, level=0.5)

    def is_late(self, state: State) -> bool:
        return len(state.stock) <= _MOST_IN_STOCK and sum(map(bool, state.peaks)) <= _MOST_IN_PEAKS

    def key(self, state: State) -> Hashable:
        return state.peaks, *waste_and_stock(state)
