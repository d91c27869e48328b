"""Takes times, and sums them up."""

from collections.abc import Callable, Sequence
from math import ceil
from statistics import median
from time import process_time
from typing import ParamSpec, TypeVar

from games.benchmarks import Reading

P = ParamSpec("P")
T = TypeVar("T")

_HINT_MILLISECONDS = 300


def timed(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> tuple[float, T]:
    """The CPU seconds, and the result."""
    started = process_time()
    result = work(*args, **kwargs)
    return process_time() - started, result


def medians(seconds_of: Callable[[T], float], cases: Sequence[T], repeats: int) -> list[float]:
    """In milliseconds. Turn about, so that a busy moment of the machine falls on all cases."""
    turns = [[seconds_of(case) for case in cases] for _ in range(repeats)]
    return [1000 * median(times) for times in zip(*turns, strict=True)]


def at_share(figures: Sequence[float], share: float) -> float:
    """The smallest figure that this share of them does not exceed."""
    return sorted(figures)[ceil(share * len(figures)) - 1]


def percentile(seconds: Sequence[float], share: float) -> float:
    """In milliseconds."""
    return 1000 * at_share(seconds, share)


def thinking_time(name: str, seconds: Sequence[float], counted: str) -> Reading:
    note = f"{len(seconds)} {counted}, the slowest {1000 * max(seconds):.0f} ms"
    figure = percentile(seconds, 0.95)
    return Reading(f"{name}, p95", figure, "ms", at_most=_HINT_MILLISECONDS, note=note)
