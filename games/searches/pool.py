"""Each web process owns a few search processes.

No library gives these guarantees. `concurrent.futures` and loky cannot stop one runaway call, and
break as a whole when a process dies. Pebble 5.2 stops a call, but breaks as a whole when an idle
process is killed, as happens when memory runs out. None of them limits who may wait.
"""

import logging
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import Empty, LifoQueue
from threading import Event, Lock, Semaphore, Thread, Timer
from typing import Any, TypeVar, cast

from django.conf import settings

from games.engine.errors import Refusal

T = TypeVar("T")
logger = logging.getLogger(__name__)

WAIT_SECONDS = 4.0
KILL_AFTER_SECONDS = 15.0
_MAX_CALLERS = 6
"""Half of a web process's threads, so that the others are always free for moves."""
_MAX_LONG_CALLERS = 3
"""Running or waiting. More would take every place from the quick calls."""
_PIPE_ERRORS = (OSError, EOFError, pickle.UnpicklingError)


class NoSearch(Refusal):
    """The search did not run or did not finish."""


class _Worker:
    def __init__(self, number: int) -> None:
        self.number = number
        paths = [str(Path(__file__).resolve().parents[2]), os.environ.get("PYTHONPATH")]
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "games.searches.worker", str(number)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ
            | {"PYTHONPATH": os.pathsep.join(filter(None, paths)), "OPENBLAS_NUM_THREADS": "1"},
        )

    def answer(self) -> tuple[bool, Any]:
        assert self.process.stdout
        return cast(tuple[bool, Any], pickle.load(self.process.stdout))

    def call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[bool, Any]:
        assert self.process.stdin
        watchdog = Timer(KILL_AFTER_SECONDS, self.process.kill)
        watchdog.start()
        try:
            self.process.stdin.write(pickle.dumps((function, arguments)))
            self.process.stdin.flush()
            return self.answer()
        finally:
            watchdog.cancel()

    def stop(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


class Pool:
    def __init__(self, size: int) -> None:
        self._size = size
        self._idle: LifoQueue[_Worker] = LifoQueue()
        self._started = Lock()
        self._callers = Semaphore(_MAX_CALLERS)
        self._long_callers = Semaphore(max(_MAX_LONG_CALLERS, min(size, _MAX_CALLERS) - 1))
        # One process always stays free for the quick calls of computer players and hints.
        self._long_calls = Semaphore(max(size - 1, 0))
        self.warm = Event()

    def start(self) -> None:
        """Starts the processes in the background, once."""
        if self._started.acquire(blocking=False):
            for number in range(self._size):
                self._launch(number)

    def run(self, function: Callable[..., T], *arguments: Any, long: bool = False) -> T:
        """Calls an engine function in a search process. Raises NoSearch with the reason."""
        self.start()
        with ExitStack() as held:
            if long:
                held.enter_context(_turn(self._long_callers, 0))
            held.enter_context(_turn(self._callers, 0))
            if not self.warm.wait(WAIT_SECONDS):
                raise NoSearch("warming-up")
            if long:
                held.enter_context(_turn(self._long_calls, WAIT_SECONDS))
            worker = self._take()
            try:
                succeeded, result = worker.call(function, arguments)
            except _PIPE_ERRORS:
                self._replace(worker)
                raise NoSearch("search-failed") from None
            self._idle.put(worker)
        if not succeeded:
            logger.error("A search raised an error:\n%s", result)
            raise NoSearch("search-failed")
        return cast(T, result)

    def _take(self) -> _Worker:
        while True:
            try:
                worker = self._idle.get(timeout=WAIT_SECONDS)
            except Empty:
                raise NoSearch("busy") from None
            if worker.process.poll() is None:
                return worker
            self._replace(worker)

    def _replace(self, worker: _Worker) -> None:
        worker.stop()
        logger.warning("Search process %d ended; starting another.", worker.process.pid)
        self._launch(worker.number)

    def _launch(self, number: int) -> None:
        def bring_up() -> None:
            while (worker := _ready_worker(number)) is None:
                time.sleep(WAIT_SECONDS)
            self._idle.put(worker)
            self.warm.set()

        Thread(target=bring_up, daemon=True).start()


def _ready_worker(number: int) -> _Worker | None:
    worker = None
    try:
        worker = _Worker(number)
        worker.answer()
    except _PIPE_ERRORS as error:
        logger.warning("A search process could not start (%r); trying again.", error)
        if worker:
            worker.stop()
        return None
    return worker


@contextmanager
def _turn(places: Semaphore, seconds: float) -> Iterator[None]:
    if not places.acquire(timeout=seconds):
        raise NoSearch("busy")
    try:
        yield
    finally:
        places.release()


pool = Pool(settings.SEARCH_PROCESSES)
