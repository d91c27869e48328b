"""A small network that judges a position: a list of features in, the log-odds of a win out.

All weights are rows of one array: the second layer, its bias, the output, then one row for each
feature. Sums keep their order and nothing calls the C library, so every machine gets the same
bits, and with them the same hints.
"""

from functools import cache
from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from games.engine.compiled import Array, kernel
from games.engine.patience.calibration import FOLDER
from games.engine.patience.kernel_types import Fields

WIDTH = 64
_BIAS, _OUTPUT = WIDTH, WIDTH + 1
FIRST_FEATURE = WIDTH + 2
_MOST_FEATURES = 256
_CACHE_LINE = 64
_ZERO = np.float32(0)

NETWORK: list[Any] = [
    *((name, np.float32, WIDTH) for name in ("first", "second", "first_step", "second_step")),
    ("features", np.uint16, _MOST_FEATURES),
    ("count", np.int64),
    ("chance", np.float64),
]
"""Fields for a game's record: the features of a position, and what the layers made of them."""


class Features:
    """Hands out rows of the weights. The trained networks rest on the order of kinds and axes."""

    def __init__(self) -> None:
        self.rows = FIRST_FEATURE

    def kind(self, **axes: int) -> Array:
        """The rows of one kind of feature, indexed by its axes, each with this many values."""
        shape = tuple(axes.values())
        first, self.rows = self.rows, self.rows + prod(shape)
        return np.arange(first, self.rows, dtype=np.uint16).reshape(shape)


@kernel
def note(net: Fields, feature: int) -> None:
    net["features"][net["count"]] = feature
    net["count"] += 1


@kernel
def log_odds(weights: Array, net: Fields) -> float:
    """Judges the noted features. Rows are added four at a time, which saves most of the stores."""
    first, second, features, count = net["first"], net["second"], net["features"], net["count"]
    width = weights.shape[1]
    for unit in range(width):
        first[unit], second[unit] = 0, weights[_BIAS, unit]
    for at in range(0, count - 3, 4):
        a, b = weights[features[at]], weights[features[at + 1]]
        c, d = weights[features[at + 2]], weights[features[at + 3]]
        for unit in range(width):
            first[unit] += (a[unit] + b[unit]) + (c[unit] + d[unit])
    for at in range(count - count % 4, count):
        a = weights[features[at]]
        for unit in range(width):
            first[unit] += a[unit]
    for at in range(0, WIDTH, 4):
        a, b, c, d = weights[at], weights[at + 1], weights[at + 2], weights[at + 3]
        p, q = max(first[at], _ZERO), max(first[at + 1], _ZERO)
        r, s = max(first[at + 2], _ZERO), max(first[at + 3], _ZERO)
        for unit in range(width):
            second[unit] += (p * a[unit] + q * b[unit]) + (r * c[unit] + s * d[unit])
    total = _ZERO
    for unit in range(width):
        total += max(second[unit], _ZERO) * weights[_OUTPUT, unit]
    return float(total)


@kernel
def chance_of(odds: float) -> float:
    """The logistic function, never quite 0 or 1, with e^x taken as (1 + x/256)^256."""
    against = 1 - min(max(odds, -60.0), 20.0) / 256
    for _ in range(8):
        against *= against
    return 1 / (1 + against)


@kernel
def learn(weights: Array, net: Fields, target: float, rate: float) -> None:
    """One step of gradient descent on the cross-entropy of the noted features."""
    step = np.float32(rate * (target - chance_of(log_odds(weights, net))))
    first, second = net["first"], net["second"]
    first_step, second_step = net["first_step"], net["second_step"]
    width = weights.shape[1]
    for unit in range(width):
        second_step[unit] = step * weights[_OUTPUT, unit] * np.float32(second[unit] > 0)
        weights[_OUTPUT, unit] += step * max(second[unit], _ZERO)
        weights[_BIAS, unit] += second_step[unit]
    for at in range(width):
        total, row, signal = _ZERO, weights[at], first[at]
        if signal > 0:
            for unit in range(width):
                total += row[unit] * second_step[unit]
            for unit in range(width):
                row[unit] += signal * second_step[unit]
        first_step[at] = total
    for at in range(net["count"]):
        row = weights[net["features"][at]]
        for unit in range(width):
            row[unit] += first_step[unit]


@kernel
def learn_from_round(
    weights: Array, nets: Array, outcome: float, rate: float, trace: float
) -> None:
    """Each record has the features of a position in turn, and the `chance` that it was given.

    `trace` is how much of a position's target comes from later positions than the next.
    """
    target = outcome
    for turn in range(len(nets) - 1, -1, -1):
        learn(weights, nets[turn], target, rate)
        target += (1 - trace) * (nets[turn]["chance"] - target)


def aligned(weights: Array) -> Array:
    """A copy whose rows begin on cache lines, which makes the network a quarter faster."""
    room = np.empty(weights.size + _CACHE_LINE, np.float32)
    skipped = -room.ctypes.data % _CACHE_LINE // room.itemsize
    copy = room[skipped : skipped + weights.size].reshape(weights.shape)
    copy[:] = weights
    return copy


def untrained(rows: int, random: np.random.Generator) -> Array:
    weights = random.normal(0, 0.03, (rows, WIDTH))
    weights[:FIRST_FEATURE] *= 5
    return aligned(weights)


def save(weights: Array, path: Path) -> None:
    """A byte for each weight, with a scale for each row."""
    scales = np.abs(weights).max(axis=1, keepdims=True) / np.float32(127)
    np.savez_compressed(path, steps=np.rint(weights / scales).astype(np.int8), scales=scales)


def path_of(slug: str, variant: str, folder: Path) -> Path:
    return folder / f"{slug}.{variant}.npz"


@cache
def weights_of(slug: str, variant: str, folder: Path = FOLDER) -> Array:
    with np.load(path_of(slug, variant, folder)) as stored:
        return aligned(stored["steps"] * stored["scales"])
