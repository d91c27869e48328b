"""Runs Klondike's depth-first kernel: to a verdict, or for a quick look."""

from bisect import bisect_left

import numpy as np

from games.engine.compiled import Array
from games.engine.patience.budget import LOST, NO_ROOM, PAUSED, WON, Budget, OutOfBudget
from games.engine.patience.kernel_types import Fields
from games.engine.patience.klondike import kernel
from games.engine.patience.klondike.position import Position, stored
from games.engine.patience.packed import grown

_FIRST_SLICE = 500
_MOST_SLOTS = 1 << 23


class Search:
    def __init__(self, layout: Fields, start: Position) -> None:
        self.layout, self.nodes, self._count = layout, 0, 1
        self._stack, self._seen = np.empty(kernel.STACK, kernel.ENTRY), np.zeros(1024, np.int64)
        kernel.begin(layout, start, self._stack)

    def resume(self, limit: int) -> tuple[int, int]:
        """A slice begins small, so that an easy position costs no large table."""
        limit = min(limit, max(self.nodes, _FIRST_SLICE))
        self._seen = grown(self._seen, self.nodes + limit, _MOST_SLOTS)
        outcome, nodes, self._count = kernel.resume(
            self.layout, self._stack, self._count, self._seen, limit
        )
        self.nodes += nodes
        return outcome, nodes

    def glance(self, budget: Budget, nodes: int) -> int:
        """The outcome within about so many nodes."""
        outcome = PAUSED
        while outcome == PAUSED and self.nodes < nodes:
            outcome = budget.run_slice(self.resume)
        return outcome

    def wins(self, budget: Budget) -> bool:
        """Raises OutOfBudget."""
        before = budget.spent
        while (outcome := budget.run_slice(self.resume)) == PAUSED:
            if self.layout["draw"] > 1 and budget.spent - before < 1.5 * self.nodes:
                self._cut_line(budget)
        if outcome == NO_ROOM:
            raise OutOfBudget
        return outcome == WON

    def line(self) -> list[Position]:
        return [Position(*entry[:5]) for entry in self._stack[self._on_line()].tolist()]

    def _on_line(self) -> Array:
        return np.flatnonzero(self._stack["is_on_line"][: self._count])

    def _cut_line(self, budget: Budget) -> None:
        """Drawing one can do all that drawing three can, and is far quicker to search. So the line
        is cut at the first position that is lost even then."""
        relaxed = np.array([self.layout])[0]
        relaxed["draw"] = 1

        def is_lost(at: int) -> bool:
            return Search(relaxed, stored(self._stack[at])).glance(budget, self.nodes) == LOST

        line = self._on_line().tolist()
        # A bisection ends only on a position that `is_lost` has confirmed.
        if (at := bisect_left(line, True, key=is_lost)) < len(line):
            self._count = line[at]
