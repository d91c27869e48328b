"""Golf's puzzles: with the last few cards of the stock."""

from collections.abc import Callable, Hashable, Iterable

from games.engine.cards import ACE_LOW, Card, rank_of, without
from games.engine.game import Move
from games.engine.patience.endings import Endings, Memory
from games.engine.patience.golf.players import height, is_needed, run_length
from games.engine.patience.golf.rules import Golf, State, View
from games.engine.patience.rules import DEAL
from games.engine.puzzles.puzzle import Idea, prefers

_MOST_IN_STOCK, _MOST_IN_COLUMNS = 4, 18


def _among_cards(score: Callable[[Golf, View, Card], float]) -> Idea:
    return prefers(lambda rules, view, move: None if move == DEAL else score(rules, view, move))


def _saves(rules: Golf, view: View, right: Move, wrong: Move) -> bool:
    return (
        wrong != DEAL and is_needed(view, wrong) and (right == DEAL or not is_needed(view, right))
    )


def _takes_a_single(rules: Golf, view: View, right: Move, wrong: Move) -> bool:
    return wrong == DEAL and run_length(rules, view.columns, right) == 1


_ENDS_FIRST = _among_cards(lambda rules, view, card: rank_of(card) in "AK")


class GolfEndings(Endings[State]):
    ideas = {
        "save-twos-and-queens": _saves,
        "stop-early": lambda rules, view, right, wrong: right == DEAL,
        "ends-first": _ENDS_FIRST,
        "longest-run": _among_cards(
            lambda rules, view, card: run_length(rules, view.columns, card)
        ),
        "tall-columns": _among_cards(lambda rules, view, card: height(view, card)),
        "short-columns": _among_cards(lambda rules, view, card: height(view, card) > 1),
        "ends-last": _ENDS_FIRST,
        "wait-for-runs": _takes_a_single,
    }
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
