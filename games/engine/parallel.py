"""Spreads work over processes without changing its results or their order."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, islice
from multiprocessing.connection import Connection, wait
from threading import Thread
from time import perf_counter
from typing import TypeVar

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")

_CHUNK_SECONDS = 0.1
_LARGEST_CHUNK = 1024
# Enough work in hand that one slow item does not leave the other processes idle.
_CHUNKS_AHEAD = 8


def map_in_order(
    function: Callable[[ItemT], ResultT], items: Iterable[ItemT], jobs: int = 1
) -> Generator[ResultT, None, None]:
    """A lazy `map` on up to `jobs` processes, and no more than there are cores.

    The function, the items and the results must pickle, and the function's module must import
    without Django being set up. An exception arrives in its item's place. The processes end
    when the iterator is closed or interrupted, and when the caller dies.
    """
    jobs = min(jobs, os.cpu_count() or 1)
    waiting = iter(items)
    first = list(islice(waiting, 2 if jobs > 1 else 0))
    if len(first) < 2:
        yield from map(function, chain(first, waiting))
        return
    waiting = chain(first, waiting)
    context = multiprocessing.get_context("spawn")
    watched, lifeline = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (watched,))
    running: deque[Future[tuple[list[ResultT], Exception | None, float]]] = deque()
    size = 1
    try:
        while True:
            while len(running) < jobs * _CHUNKS_AHEAD and (chunk := list(islice(waiting, size))):
                running.append(pool.submit(_run_chunk, function, chunk))
            if not running:
                pool.shutdown()
                return
            results, error, seconds = running.popleft().result()
            yield from results
            if error is not None:
                raise error
            fitting = int(len(results) * _CHUNK_SECONDS / max(seconds, 1e-6))
            size = max(1, min(fitting, 2 * size, _LARGEST_CHUNK))
    finally:
        lifeline.close()
        pool.shutdown()
        watched.close()


def _start_worker(watched: Connection) -> None:
    # Ctrl-C reaches the whole process group; only the caller should react to it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_once_closed, args=(watched,), daemon=True).start()


def _exit_once_closed(watched: Connection) -> None:
    wait([watched])
    os._exit(0)


def _run_chunk(
    function: Callable[[ItemT], ResultT], chunk: list[ItemT]
) -> tuple[list[ResultT], Exception | None, float]:
    started, results = perf_counter(), []
    try:
        for item in chunk:
            results.append(function(item))
    except Exception as error:
        return results, error, 0
    return results, None, perf_counter() - started
