"""Accordion's puzzles: the last dozen piles."""

from collections.abc import Hashable

from games.engine.cards import rank_of
from games.engine.game import Move
from games.engine.patience.accordion.players import distance, moves_after, shares_rank
from games.engine.patience.accordion.rules import Accordion, State
from games.engine.patience.accordion.sweepers import best_sweepers
from games.engine.patience.endings import Endings
from games.engine.puzzles.puzzle import prefers

_MOST_PILES = 12
_FEWEST_SWEEPERS = 3


def _spares_sweepers(rules: Accordion, view: State, move: Move) -> bool | None:
    sweeper = best_sweepers(view.row)[0]
    if sum(rank_of(card) == sweeper for card in view.row) < _FEWEST_SWEEPERS:
        return None
    return rank_of(move[3:]) != sweeper


_JUMP = prefers(lambda rules, view, move: distance(view, move))


class AccordionEndings(Endings[State]):
    ideas = {
        "keep-sweepers": prefers(_spares_sweepers),
        "keep-moves-open": prefers(moves_after),
        "jump-first": _JUMP,
        "neighbours-first": _JUMP,
        "rank-first": prefers(lambda rules, view, move: not shares_rank(move)),
        "suit-first": prefers(lambda rules, view, move: shares_rank(move)),
        "from-the-right": prefers(lambda rules, view, move: -view.row.index(move[:2])),
    }

    def is_late(self, state: State) -> bool:
        return len(state.row) <= _MOST_PILES

    def greedy(self, rules: Accordion, state: State) -> Move:
        return rules.legal_moves(state)[0]

    def key(self, state: State) -> Hashable:
        return state.row
