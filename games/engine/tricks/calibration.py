"""Turns the share of playouts that a bid wins into its chance at a table of experts.

The playouts follow rules of thumb, and experts do better on both sides. A line on the scale of
log odds, fitted for each table to hands among experts, makes up the difference.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import exp, log
from pathlib import Path
from typing import NamedTuple

from games.engine.tricks.rules import TrickRules

FOLDER = Path(__file__).parents[2] / "data" / "tricks"

_NEVER_CERTAIN = 0.005
# The fit leans towards taking the playouts at their word, by these weights.
_SHIFT_PRIOR, _SLOPE_PRIOR = 2.0, 16.0
_NEWTON_STEPS = 25


class BidCalibration(NamedTuple):
    """The default takes the playouts at their word."""

    seats: int = 0
    hand_size: int = 0
    hands: int = 0
    shift: float = 0
    slope: float = 1

    def chance(self, played_out: float) -> float:
        return _share(self.shift + self.slope * _log_odds(played_out))


def calibration_of(rules: TrickRules) -> BidCalibration:
    return _lines(rules.slug)[rules.seats, rules.hand_size]


def fit(rules: TrickRules, hands: Sequence[tuple[float, bool]]) -> BidCalibration:
    """A logistic regression. Each hand has its share of won playouts, and whether it was won."""
    shift, slope = 0.0, 1.0
    for _ in range(_NEWTON_STEPS):
        by_shift, by_slope = -_SHIFT_PRIOR * shift, -_SLOPE_PRIOR * (slope - 1)
        of_shift, of_slope, of_both = _SHIFT_PRIOR, _SLOPE_PRIOR, 0.0
        for played_out, won in hands:
            odds = _log_odds(played_out)
            chance = _share(shift + slope * odds)
            miss, spread = won - chance, chance * (1 - chance)
            by_shift, by_slope = by_shift + miss, by_slope + miss * odds
            of_shift, of_both = of_shift + spread, of_both + spread * odds
            of_slope += spread * odds**2
        # Half steps, since a whole one can overshoot from afar.
        scale = 2 * (of_shift * of_slope - of_both**2)
        shift += (of_slope * by_shift - of_both * by_slope) / scale
        slope += (of_shift * by_slope - of_both * by_shift) / scale
    return BidCalibration(rules.seats, rules.hand_size, len(hands), shift, slope)


@cache
def _lines(slug: str) -> dict[tuple[int, int], BidCalibration]:
    rows = json.loads((FOLDER / f"{slug}.calibration.json").read_text())["rows"]
    return {(row["seats"], row["hand_size"]): BidCalibration(**row) for row in rows}


def _log_odds(share: float) -> float:
    return log((share + _NEVER_CERTAIN) / (1 - share + _NEVER_CERTAIN))


def _share(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
