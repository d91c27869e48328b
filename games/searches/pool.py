"""Each web process owns a few processes for its searches, and one for its pictures.

No library gives these guarantees. `concurrent.futures` and loky cannot stop one runaway call, and
break as a whole when a process dies. Pebble 5.2 stops a call, but breaks as a whole when an idle
process is killed, as happens when memory runs out. None of them limits who may wait.
"""

import logging
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from math import exp
from threading import Condition, Lock, Semaphore, Thread
from typing import Any, TypeVar, cast

from django.conf import settings

from games.engine.errors import Refusal
from games.searches.compiler import Compiler
from games.searches.kernels import KERNELS, load
from games.searches.process import CallFailed, Ended, Process

T = TypeVar("T")
logger = logging.getLogger(__name__)

WAIT_SECONDS = 4.0
KILL_AFTER_SECONDS = 15.0
REST_SECONDS = 120.0
"""A process that has rested this long ends, unless it is the last one for searches."""
_MAX_LONG_CALLERS = 4
"""Running or waiting. More would take every place from the quick calls."""
_MEMORY_SECONDS = 3.0
_PRESSED_FROM = 0.6
"""The mean number of calls under way, over the last few seconds."""

_waiting_threads = Semaphore(10)
"""Of a web process's twelve, so that two are always free for other moves."""


class NoSearch(Refusal):
    """The call did not run or did not finish."""


class Pool:
    """Starts its processes as they are needed, replaces those that die, and kills overruns."""

    def __init__(self, size: int, *, callers: int = 10, niceness: int = 0) -> None:
        self._size, self._niceness = size, niceness
        self._idle: list[Process] = []
        self._callers = Semaphore(callers)
        self._lock = Condition()
        self._processes = self._calls = 0
        self._load, self._load_at = 0.0, time.monotonic()

    @property
    def is_pressed(self) -> bool:
        """Whether a caller that can make do with less work should."""
        self._count_calls(0)
        return self._calls >= self._size or self._load > _PRESSED_FROM

    def run(self, function: Callable[..., T], *arguments: Any) -> T:
        """Calls a function that needs no Django. Raises NoSearch with the reason."""
        with _turn(self._callers, 0), _turn(_waiting_threads, 0):
            return self._call(function, arguments)

    def _call(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        self._count_calls(1)
        try:
            process = self._take()
            try:
                result = process.call(KILL_AFTER_SECONDS, function, *arguments)
            except Ended:
                self._replace(process)
                raise NoSearch("search-failed") from None
            except CallFailed as failure:
                self._rest(process)
                logger.error("A search raised an error:\n%s", failure)
                raise NoSearch("search-failed") from None
            self._rest(process)
            return cast(T, result)
        finally:
            self._count_calls(-1)

    def _count_calls(self, more: int) -> None:
        with self._lock:
            now = time.monotonic()
            kept = exp((self._load_at - now) / _MEMORY_SECONDS)
            self._load, self._load_at = self._load * kept + self._calls * (1 - kept), now
            self._calls += more

    def _take(self) -> Process:
        deadline = time.monotonic() + WAIT_SECONDS
        while (left := deadline - time.monotonic()) > 0:
            with self._lock:
                if not self._idle:
                    self._add_process()
                    self._lock.wait(left)
                    continue
                # The latest, so that the others come to rest.
                process = self._idle.pop()
            if process.is_alive:
                return process
            self._replace(process)
        raise NoSearch("busy")

    def _rest(self, process: Process) -> None:
        with self._lock:
            self._idle.append(process)
            self._lock.notify()

    def _replace(self, process: Process) -> None:
        logger.warning("Search process %d ended; starting another.", process.pid)
        self._retire(process)
        self._add_process()

    def _retire(self, process: Process) -> None:
        process.stop()
        with self._lock:
            self._processes -= 1
            self._lock.notify()

    def _add_process(self) -> None:
        with self._lock:
            if self._processes == self._size:
                return
            self._processes += 1
        Thread(target=self._look_after_one, daemon=True).start()

    def _look_after_one(self) -> None:
        """Brings a process up, and ends it once it has rested for long."""
        try:
            process = Process(self._niceness)
        except OSError as error:
            logger.warning("A search process could not start: %s", error)
            with self._lock:
                self._processes -= 1
            return
        self._rest(process)
        while process.is_alive:
            time.sleep(REST_SECONDS / 4)
            if time.monotonic() - process.used > REST_SECONDS and self._take_out(process):
                self._retire(process)

    def _take_out(self, process: Process) -> bool:
        with self._lock:
            is_spare = process in self._idle and self._can_spare(len(self._idle))
            if is_spare:
                self._idle.remove(process)
        return is_spare

    def _can_spare(self, resting: int) -> bool:
        return True


class SearchPool(Pool):
    def __init__(self, size: int) -> None:
        super().__init__(size)
        self._compiler, self._started, self._loading = Compiler(), Lock(), Lock()
        self._long_callers = Semaphore(max(_MAX_LONG_CALLERS, size - 1))
        # One process always stays free for the quick calls of computer players and hints.
        self._long_calls = Semaphore(max(size - 1, 0))
        self.warm = self._compiler.all_done
        self._expected: set[str] = set()

    def start(self) -> None:
        """Has the kernels compiled in the background. Only once."""
        if self._size and self._started.acquire(blocking=False):
            self._compiler.start()

    def expect(self, part: str) -> None:
        """Somebody has opened a table: its kernels are compiled first, and loaded in advance."""
        if self._started.locked() and part in KERNELS and part not in self._expected:
            self._expected.add(part)
            Thread(target=self._load_in_advance, args=(part,), daemon=True).start()

    def is_ready_for(self, *parts: str) -> bool:
        self.start()
        return self._compiler.wait_for(parts, 0)

    def run(
        self,
        function: Callable[..., T],
        *arguments: Any,
        needs: Collection[str] = (),
        long: bool = False,
    ) -> T:
        """`needs` names the kernels that the function calls."""
        self.start()
        with ExitStack() as held:
            if long:
                held.enter_context(_turn(self._long_callers, 0))
            held.enter_context(_turn(_waiting_threads, 0))
            if not self._compiler.wait_for(needs, WAIT_SECONDS):
                raise NoSearch("warming-up")
            if long:
                held.enter_context(_turn(self._long_calls, WAIT_SECONDS))
            return self._call(function, arguments)

    def _load_in_advance(self, part: str) -> None:
        if self._compiler.wait_for([part], REST_SECONDS):
            # One by one, or a busy site would start all its processes at once.
            with self._loading, suppress(NoSearch):
                self._call(load, (part,))

    def _can_spare(self, resting: int) -> bool:
        return resting > 1


@contextmanager
def _turn(places: Semaphore, seconds: float) -> Iterator[None]:
    if not places.acquire(timeout=seconds):
        raise NoSearch("busy")
    try:
        yield
    finally:
        places.release()


pool = SearchPool(settings.SEARCH_PROCESSES)
painters = Pool(1, callers=6, niceness=5)
