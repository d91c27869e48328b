"""Klondike's puzzles: the stock is short and known, and one of the last cards is to be turned."""

from collections.abc import Hashable
from itertools import chain

from games.engine.cards import CARD_INDEX
from games.engine.game import Move
from games.engine.patience.endings import BuildingEndings, Memory
from games.engine.patience.klondike import moves as seen
from games.engine.patience.klondike.ideas import IDEAS
from games.engine.patience.klondike.players import choose, greedy
from games.engine.patience.klondike.rules import Klondike, State
from games.engine.puzzles.mixing import Mix

_MOST_FACE_DOWN, _MOST_IN_TALON = 5, 8


class KlondikeEndings(BuildingEndings[State]):
    ideas = IDEAS
    players = ("greedy", "waste-first", "split-runs", "tall-piles")
    variants = Klondike.variants
    mix = Mix(300, idea=0.4, level=0.65)

    def is_late(self, state: State) -> bool:
        is_known = state.pass_number > 1 or not state.stock
        is_short = len(state.stock + state.waste) <= _MOST_IN_TALON
        return is_known and is_short and 0 < _hidden(state) <= _MOST_FACE_DOWN

    def greedy(self, rules: Klondike, state: State) -> Move:
        moves = rules.legal_moves(state)
        return choose(greedy, rules, rules.view(state), moves) if moves[1:] else moves[0]

    def is_tempting(self, state: State, move: Move) -> bool:
        return "-" not in move or self.is_progress(state, move)

    def key(self, state: State) -> Hashable:
        columns = frozenset(zip(map(len, state.face_down), state.columns, strict=True))
        return columns, state.stock, state.waste, state.brought_down

    def memory(self, state: State) -> Memory:
        face_down = tuple(sorted(chain(*state.face_down), key=CARD_INDEX.__getitem__))
        return Memory((), state.stock, state.waste[::-1], face_down)

    def chance(self, rules: Klondike, state: State, move: Move | None) -> float | None:
        from games.engine.patience.klondike.advisor import plans

        [plan] = plans(rules, rules.view(state), move)
        return plan.chance if plan.is_exact else None

    def is_progress(self, state: State, move: Move) -> bool:
        return seen.is_progress(Klondike().view(state), move)

    def shows_a_card(self, before: State, after: State) -> bool:
        return _hidden(after) < _hidden(before)


def _hidden(state: State) -> int:
    return sum(map(len, state.face_down))
