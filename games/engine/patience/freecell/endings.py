"""FreeCell's puzzles: with hardly any room, bring the next card home and keep the win."""

from collections.abc import Hashable, Sequence
from math import inf

from games.engine.game import Move
from games.engine.patience.budget import Budget, OutOfBudget
from games.engine.patience.building import cards_out
from games.engine.patience.endings import BuildingEndings
from games.engine.patience.freecell import moves as seen
from games.engine.patience.freecell.ideas import IDEAS
from games.engine.patience.freecell.players import greedy
from games.engine.patience.freecell.rules import FreeCell, State
from games.engine.patience.strategies import best_move
from games.engine.puzzles.mixing import Mix

_MOST_CARDS, _MOST_ROOM, _MOST_NODES = 46, 2, 1000


class FreeCellEndings(BuildingEndings[State]):
    ideas = IDEAS
    players = ("solver", "greedy", "dig-for-low")
    mix = Mix(300, idea=0.3, level=0.5)

    def is_late(self, state: State) -> bool:
        room = state.cells.count(None) + 2 * state.columns.count(())
        return cards_out(state.foundations) <= _MOST_CARDS and room <= _MOST_ROOM

    def greedy(self, rules: FreeCell, state: State) -> Move:
        return best_move(greedy, rules, state, rules.legal_moves(state))

    def is_tempting(self, state: State, move: Move) -> bool:
        rest = seen.left_behind(state, move)
        return seen.is_progress(state, move) or not (rest or seen.parks(move))

    def key(self, state: State) -> Hashable:
        return seen.essence(state)

    def chance(self, rules: FreeCell, state: State, move: Move | None) -> float | None:
        from games.engine.patience.freecell.solver import plan

        try:
            after = rules.apply_legal(state, move) if move else state
            return float(plan(after, Budget(inf, _MOST_NODES)) is not None)
        except OutOfBudget:
            return None

    def is_progress(self, state: State, move: Move) -> bool:
        return seen.is_progress(state, move)

    def rest(self, rules: FreeCell, state: State) -> Sequence[Move]:
        from games.engine.patience.freecell.solver import search

        return search(rules, state, Budget(inf)) or ()
