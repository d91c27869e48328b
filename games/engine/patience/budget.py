"""What a search may spend. Kernels know no clock: they work in slices and can be resumed."""

from collections.abc import Callable
from time import perf_counter
from typing import TypeAlias

Resume: TypeAlias = Callable[[int], tuple[int, int]]
"""Takes a number of nodes, and gives the outcome and the nodes that it searched."""

# How a kernel's slice of work ended.
PAUSED, WON, LOST, NO_ROOM = range(4)

_SLICE_NODES = 20_000


class OutOfBudget(Exception):
    """Time, nodes or memory ran out before there was a verdict."""


class Budget:
    def __init__(self, seconds: float, nodes: int | None = None) -> None:
        self.spent = 0
        self._nodes = nodes
        self._deadline = perf_counter() + seconds

    def next_slice(self) -> int:
        """How many nodes to search before asking again. Raises OutOfBudget."""
        left = _SLICE_NODES if self._nodes is None else self._nodes - self.spent
        if left <= 0 or perf_counter() >= self._deadline:
            raise OutOfBudget
        return min(left, _SLICE_NODES)

    def wins(self, resume: Resume) -> bool:
        """Runs a kernel to its verdict."""
        while (outcome := self.run_slice(resume)) == PAUSED:
            pass
        if outcome == NO_ROOM:
            raise OutOfBudget
        return outcome == WON

    def run_slice(self, resume: Resume) -> int:
        outcome, nodes = resume(self.next_slice())
        self.spent += nodes
        return outcome
