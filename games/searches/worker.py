"""A search process: answers pickled calls on standard input until that closes."""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from importlib import import_module
from pathlib import Path

from filelock import FileLock

KERNEL_OWNERS = (
    "games.engine.patience.solving",
    "games.engine.tricks.bots",
    "games.engine.patience.advising",
)


def _warm_up(start_at: int) -> None:
    """One process compiles each part and the rest load it; each begins with another part."""
    cache = Path(os.environ["NUMBA_CACHE_DIR"])
    cache.mkdir(exist_ok=True)
    for step in range(len(KERNEL_OWNERS)):
        owner = KERNEL_OWNERS[(start_at + step) % len(KERNEL_OWNERS)]
        with FileLock(cache / f"{owner}.lock"):
            import_module(owner).warm_up()


def _die_with_parent(parent: int) -> None:
    """A killed server must not leave a process behind that is still compiling."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)


def main() -> None:
    calls, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, args=[os.getppid()], daemon=True).start()
    if sys.platform != "win32":
        os.nice(5)  # Moves come first.
    _warm_up(int(sys.argv[1]))
    answer: tuple[bool, object] = (True, "ready")
    while True:
        try:
            pickle.dump(answer, answers)
            answers.flush()
            function, arguments = pickle.load(calls)
        except (EOFError, BrokenPipeError):
            os._exit(0)
        try:
            answer = (True, function(*arguments))
        except Exception:
            answer = (False, traceback.format_exc())


if __name__ == "__main__":
    main()
