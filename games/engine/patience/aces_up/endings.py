"""Aces Up's puzzles: before the last deal, or after it."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import permutations

from games.engine.cards import ACE_HIGH
from games.engine.game import Move
from games.engine.patience.aces_up.ideas import IDEAS, beneath
from games.engine.patience.aces_up.rules import PILES, AcesUp, State
from games.engine.patience.endings import Endings, Memory
from games.engine.patience.rules import DEAL
from games.engine.puzzles.mixing import Mix

_FEWEST_CARDS = 3


class AcesUpEndings(Endings[State]):
    ideas = IDEAS
    # The advisor's rounds seldom come close, but its last deal is more often worth a thought.
    players = ("solver", *["advisor"] * 7)
    mix = Mix(500, idea=0.25)

    def is_late(self, state: State) -> bool:
        return len(state.stock) <= PILES

    def greedy(self, rules: AcesUp, state: State) -> Move:
        shifts = [move for move in rules.legal_moves(state) if beneath(state, move)]
        highest = max(shifts, key=lambda move: ACE_HIGH[move[:2]], default=DEAL)
        return rules.automatic_move(state) or highest

    def is_no_puzzle(self, rules: AcesUp, state: State, solution: Sequence[Move]) -> bool:
        return rules.cards_left(state) == 1

    def is_dull(self, rules: AcesUp, state: State, solution: Sequence[Move]) -> bool:
        """With so few cards there is nothing to work out."""
        return rules.cards_left(state) < _FEWEST_CARDS

    def key(self, state: State) -> Hashable:
        return tuple(sorted(state.piles)), frozenset(state.stock)

    def label(self, move: Move) -> str:
        """One empty pile is as good as another."""
        return move if move == DEAL else move[:3]

    def orders(self, state: State, move: Move) -> Iterable[State]:
        stocks = permutations(state.stock) if move == DEAL else ()
        return (state._replace(stock=stock) for stock in stocks)

    def memory(self, state: State) -> Memory:
        return Memory(unseen=tuple(sorted(state.stock, key=lambda c: (c[1], ACE_HIGH[c]))))
