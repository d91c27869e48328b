"""Holds polls back while a web worker has other things to do.

Threads share one interpreter, so whatever a poll computes, a move beside it waits for. A player
feels that, whereas news that comes a moment later looks like a friend who thinks.
"""

from collections import deque
from collections.abc import Hashable
from math import inf

HEAD_START_SECONDS = 0.05
"""A request that takes longer is waiting for a search or the database, and holds nobody up."""
LONGEST_WAIT_SECONDS = 0.4


class PollQueue:
    def __init__(self) -> None:
        self._running: dict[Hashable, float] = {}
        self._waiting: deque[tuple[Hashable, float]] = deque()
        self._polls: dict[Hashable, float] = {}

    def hold(self, poll: Hashable, now: float) -> None:
        self._waiting.append((poll, now))

    def began(self, request: Hashable, now: float) -> None:
        self._running[request] = now

    def ended(self, request: Hashable) -> None:
        self._running.pop(request, None)
        self._polls.pop(request, None)

    @property
    def next_due(self) -> float:
        """Polls go one by one, and let other requests pass until they are overdue."""
        if not self._waiting:
            return inf
        overdue = self._waiting[0][1] + LONGEST_WAIT_SECONDS
        return max(_clear_of(self._polls), min(_clear_of(self._running), overdue))

    def release(self, now: float) -> Hashable | None:
        if self.next_due > now:
            return None
        poll, _ = self._waiting.popleft()
        self._polls[poll] = now
        return poll


def _clear_of(requests: dict[Hashable, float]) -> float:
    return max(requests.values(), default=-inf) + HEAD_START_SECONDS
