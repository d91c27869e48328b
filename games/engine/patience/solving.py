"""Can this position be won, with all cards known? Numba is loaded only once a search starts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from time import perf_counter
from typing import Literal, TypeAlias

from games.engine.game import Move
from games.engine.notation import MAX_MOVES
from games.engine.patience.budget import Budget, OutOfBudget
from games.engine.patience.catalog import PARTS, parts_of
from games.engine.patience.lines import wins
from games.engine.patience.parts import Solver, needed
from games.engine.patience.rules import PatienceRules
from games.engine.record import AnyRecord

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...] = ()
    """The rest of a winning line."""
    seconds: float = 0.0
    nodes: int = 0
    lacks_room: bool = False
    """Whether a win was found, but would take more moves than the round has left."""


def solve(record: AnyRecord, seconds: float = 10, nodes: int | None = None) -> Solution:
    """Searches from the record's last position. Compilation does not count against `seconds`.

    `nodes` limits the positions searched, with the same result on every machine.
    """
    rules, state = record.rules, record.state
    if not isinstance(rules, PatienceRules):
        raise TypeError(f"{rules.slug} is not a patience game")
    if (status := rules.status(state)) != "playing":
        return Solution("winnable" if status == "won" else "unwinnable")
    solver = _warmed(needed(parts_of(rules).solver))
    started, budget = perf_counter(), Budget(seconds, nodes)
    try:
        line = solver.search(rules, state, budget)
    except (OutOfBudget, MemoryError):
        return Solution("unknown", (), perf_counter() - started, budget.spent)
    if line is None:
        return Solution("unwinnable", (), perf_counter() - started, budget.spent)
    if not wins(rules, state, line):
        raise AssertionError(f"the rules refuse the solver's line for {record}: {line}")
    if len(record.moves) + len(line) > MAX_MOVES:
        # The round has no room for this line, though it may have for a shorter one.
        return Solution("unknown", (), perf_counter() - started, budget.spent, lacks_room=True)
    return Solution("winnable", tuple(line), perf_counter() - started, budget.spent)


def warm_up() -> None:
    """Compiles the kernels of every game, or loads them from Numba's cache."""
    for parts in PARTS.values():
        if parts.solver:
            _warmed(parts.solver)


@cache
def _warmed(load: Callable[[], Solver]) -> Solver:
    solver = load()
    solver.warm_up()
    return solver
