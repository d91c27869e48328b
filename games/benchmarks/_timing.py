"""Sums up the times that the parts measure."""

from collections.abc import Sequence
from math import ceil

from games.benchmarks import Reading

_HINT_MILLISECONDS = 300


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
