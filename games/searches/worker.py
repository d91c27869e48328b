"""A helper process: answers pickled calls on standard input, and ends when that closes."""

import os
import pickle
import signal
import sys
import traceback
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO


def _read_calls(pipe: BinaryIO, calls: SimpleQueue[bytes]) -> None:
    """The pipe closes with a killed server on every system, also in the middle of a call."""
    try:
        while True:
            calls.put(pickle.load(pipe))
    finally:
        os._exit(0)


def main(niceness: int) -> None:
    # On Windows, loading a library hangs while a thread reads the standard input itself.
    pipe, answers = open(os.dup(0), "rb"), sys.stdout.buffer  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    calls: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_read_calls, args=(pipe, calls), daemon=True).start()
    while True:
        answer: tuple[bool, Any]
        try:
            function, arguments = pickle.loads(calls.get())
            answer = True, function(*arguments)
        except Exception:
            answer = False, traceback.format_exc()
        try:
            pickle.dump(answer, answers)
            answers.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
