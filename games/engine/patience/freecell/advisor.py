"""FreeCell's advisor. Nothing is hidden, so the solver advises, within a count of nodes.

A hint remembers nothing, and two searches could undo each other's first move for ever. But most
moves are progress, which nothing takes back. Any other move is advised only if the hints that
follow it arrive at progress. If they would not, the hints take the shortest way to progress that
keeps the win. So no position comes twice.
"""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from games.engine.cards import Card
from games.engine.game import Advice, Move
from games.engine.patience.budget import Budget, OutOfBudget
from games.engine.patience.building import is_homeward
from games.engine.patience.freecell import solver
from games.engine.patience.freecell.moves import essence, is_progress, left_behind
from games.engine.patience.freecell.rules import FreeCell, State

LEAST_MISTAKE = 1.0

_MOST_NODES, _MOST_POSITIONS = 400_000, 400


def choose(rules: FreeCell, view: State) -> Advice:
    if card := rules.automatic_move(view):
        return Advice(card, "safe", {"card": card})
    chance, steps = _searched(view)
    if chance != 1:
        move = _nearest(rules, view, lambda after: True) or rules.legal_moves(view)[0]
        return Advice(move, "lost" if chance == 0 else "open", {"card": move[:2]})
    move = planned = solver.move_of(view, steps[0])
    if not _hints_arrive(rules, view):
        move = _nearest(rules, view, lambda after: _searched(after)[0] == 1) or planned
    details = {"card": move[:2]}
    rest = left_behind(view, move)
    if is_homeward(move) or move != planned:
        return Advice(move, "home" if is_homeward(move) else "regroups", details)
    other = _next_home(rules, view, steps)
    if rest and other in rest:
        return Advice(move, "frees" if other == rest[-1] else "digs", details | {"other": other})
    reason = "frees-cell" if rest is None else "prepares" if rest else "empties"
    return Advice(move, reason, details | {"other": other})


def estimate(rules: FreeCell, view: State, move: Move | None = None) -> float | None:
    return _searched(rules.apply(view, move) if move else view)[0]


def warm_up() -> None:
    solver.warm_up()


@lru_cache(maxsize=256)
def _searched(state: State) -> tuple[float | None, list[solver.Step]]:
    """The chance is 1, 0, or None if the search gave up."""
    try:
        steps = solver.plan(state, Budget(inf, _MOST_NODES))
    except OutOfBudget:
        return None, []
    return (0.0, []) if steps is None else (1.0, steps)


def _next_home(rules: FreeCell, state: State, steps: list[solver.Step]) -> Card:
    return next(filter(is_homeward, solver.spelled(rules, state, steps)))


def _hints_arrive(rules: FreeCell, state: State) -> bool:
    seen = set()
    while not rules.automatic_move(state):
        if essence(state) in seen or not (steps := _searched(state)[1]):
            return False
        seen.add(essence(state))
        if is_progress(state, move := solver.move_of(state, steps[0])):
            break
        state = rules.apply(state, move)
    return True


def _nearest(rules: FreeCell, start: State, suits: Callable[[State], bool]) -> Move | None:
    """The first move of the shortest way to progress, or to the end, in a position that suits."""
    ways: list[tuple[State, Move | None]] = [(start, None)]
    seen = {essence(start)}
    for state, first in ways:
        for move in rules.legal_moves(state):
            after = rules.apply(state, move)
            if is_progress(state, move) or rules.status(after) != "playing":
                if suits(after):
                    return first or move
            elif essence(after) not in seen and len(ways) < _MOST_POSITIONS:
                seen.add(essence(after))
                ways.append((after, first or move))
    return None
