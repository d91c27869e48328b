"""Accordion's advisor. Nothing is hidden, so the solver advises, within a count of nodes."""

from functools import lru_cache
from math import inf

from games.engine.game import Advice, Move
from games.engine.patience.accordion import solver
from games.engine.patience.accordion.players import keep_moves_open
from games.engine.patience.accordion.rules import Accordion, State
from games.engine.patience.budget import Budget, OutOfBudget
from games.engine.patience.strategies import best_move

LEAST_MISTAKE = 1.0

_MOST_NODES, _FOR_ANOTHER_MOVE = 2_000_000, 150_000


def choose(rules: Accordion, view: State) -> Advice:
    move, chance = _searched(rules, State(view.row))
    if move is None:
        move = best_move(keep_moves_open, rules, view, rules.legal_moves(view))
    card, other = move.split("-")
    reason = {1.0: "fold-wins", 0.0: "fold-lost", None: "fold-open"}[chance]
    return Advice(move, reason, {"card": card, "other": other})


def estimate(rules: Accordion, view: State, move: Move | None = None) -> float | None:
    best, chance = _searched(rules, State(view.row))
    if move is None or move == best or chance == 0:
        return chance
    after = rules.apply(view, move)
    is_won = rules.status(after) == "won"
    return 1.0 if is_won else _searched(rules, State(after.row), _FOR_ANOTHER_MOVE)[1]


def warm_up() -> None:
    solver.warm_up()


@lru_cache(maxsize=64)
def _searched(
    rules: Accordion, state: State, nodes: int = _MOST_NODES
) -> tuple[Move | None, float | None]:
    """The first move of a winning line, and the chance: 1, 0, or None if the search gave up."""
    try:
        line = solver.search(rules, state, Budget(inf, nodes))
    except OutOfBudget:
        return None, None
    return (line[0], 1.0) if line else (None, 0.0)
