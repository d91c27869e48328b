"""Has the kernels compiled in the background, those first that somebody is waiting for.

A process that has compiled keeps much of that memory, so it ends, and the searches load its work.
"""

import logging
import os
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from threading import Event, Lock, Thread

from games.searches.kernels import KERNELS, compile_part
from games.searches.process import CallFailed, Ended, Process

logger = logging.getLogger(__name__)

_MOST_SECONDS, _PAUSE_SECONDS = 900, 2
_WANTED, _UNASKED = 0, 7
"""The niceness of each: on a small machine, what nobody has asked for gives way."""


class Compiler:
    def __init__(self) -> None:
        self.all_done = Event()
        self._done = {name: Event() for name in KERNELS}
        self._wanted: set[str] = set()
        self._lock = Lock()

    def start(self) -> None:
        Thread(target=self._compile, args=(list(KERNELS), _UNASKED), daemon=True).start()

    def want(self, names: Collection[str]) -> None:
        with self._lock:
            new = [name for name in self._missing(names) if name not in self._wanted]
            self._wanted.update(new)
        if new:
            Thread(target=self._compile, args=(new, _WANTED), daemon=True).start()

    def wait_for(self, names: Collection[str], seconds: float) -> bool:
        self.want(names)
        end = time.monotonic() + seconds
        return all(self._done[name].wait(end - time.monotonic()) for name in self._missing(names))

    def _missing(self, names: Collection[str]) -> list[str]:
        return [name for name in names if name in self._done and not self._done[name].is_set()]

    def _compile(self, names: Sequence[str], niceness: int) -> None:
        failures = 0
        while self._missing(names):
            try:
                self._compile_in_one_process(names, niceness)
            except (OSError, Ended, CallFailed) as error:
                failures += 1
                logger.warning("The searches could not be compiled; trying again. %s", error)
                if failures == 2:
                    _empty_the_cache()
                time.sleep(min(_PAUSE_SECONDS * failures, 60))
        if not self._missing(KERNELS):
            self.all_done.set()

    def _compile_in_one_process(self, names: Sequence[str], niceness: int) -> None:
        process = Process(niceness)
        try:
            for wait in (False, True):
                for name in names:
                    if self._missing([name]) and process.call(
                        _MOST_SECONDS, compile_part, name, wait
                    ):
                        self._done[name].set()
        finally:
            process.stop()


def _empty_the_cache() -> None:
    """Machine code that is damaged within a sound file kills the process that loads it."""
    for file in Path(os.environ["NUMBA_CACHE_DIR"]).glob("*/*.nb[ic]"):
        file.unlink(missing_ok=True)
