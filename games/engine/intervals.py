"""95% confidence intervals for measured figures."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

_Z = NormalDist().inv_cdf(0.975)


def share_interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest for shares near 0 and 1."""
    if trials == 0:
        return 0.0, 1.0
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (0.0 if hits == 0 else centre - reach), (1.0 if hits == trials else centre + reach)


def mean_interval(samples: Sequence[float]) -> tuple[float, float, float]:
    """Mean, low and high of independent samples; one sample has no spread to report."""
    mean = fmean(samples)
    reach = _Z * stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else 0.0
    return mean, mean - reach, mean + reach
