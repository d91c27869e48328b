"""95% confidence intervals for measured figures."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A figure with its 95% interval."""

    mean: float
    low: float
    high: float


def share_interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest for shares near 0 and 1."""
    if trials == 0:
        return 0.0, 1.0
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (0.0 if hits == 0 else centre - reach), (1.0 if hits == trials else centre + reach)


def share_estimate(hits: int, trials: int) -> Estimate:
    return Estimate(hits / trials, *share_interval(hits, trials))


def mean_interval(samples: Sequence[float]) -> Estimate:
    """Mean, low and high of independent samples; one sample has no spread to report."""
    mean = fmean(samples)
    reach = _Z * stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else 0.0
    return Estimate(mean, mean - reach, mean + reach)
