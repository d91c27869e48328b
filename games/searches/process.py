"""The web process's end of a helper process."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Timer
from time import monotonic
from typing import Any


class Ended(Exception):
    """The process died, or was killed for overrunning."""


class CallFailed(Exception):
    """With the traceback of what the call raised."""


class Process:
    def __init__(self, niceness: int) -> None:
        paths = [str(Path(__file__).resolve().parents[2]), os.environ.get("PYTHONPATH")]
        self.used = monotonic()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "games.searches.worker", str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ
            | {"PYTHONPATH": os.pathsep.join(filter(None, paths)), "OPENBLAS_NUM_THREADS": "1"},
        )
        self.pid = self._process.pid

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(self, seconds: float, function: Callable[..., Any], *arguments: Any) -> Any:
        calls, answers = self._process.stdin, self._process.stdout
        assert calls and answers
        watchdog = Timer(seconds, self._process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            # Wrapped once more, so that the thread that reads it has nothing to import.
            calls.write(pickle.dumps(pickle.dumps((function, arguments))))
            calls.flush()
            succeeded, result = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise Ended from None
        finally:
            watchdog.cancel()
            self.used = monotonic()
        if not succeeded:
            raise CallFailed(result)
        return result

    def stop(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()
