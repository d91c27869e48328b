"""Turns an advisor's raw estimate into the share of such positions that it goes on to win.

The correction is a logistic regression on the estimate and on how much is still hidden.
`solitaire train` fits it for a game with `Measurements`; others go without. It changes no move.
"""

import json
from functools import cache
from math import exp, log
from pathlib import Path

from games.engine.patience.rules import AnyPatience

FOLDER = Path(__file__).parents[2] / "data" / "advisors"


def terms(estimate: float, hidden_share: float) -> tuple[float, ...]:
    odds = log(estimate / (1 - estimate))
    return 1, odds, hidden_share, odds * hidden_share


def calibrated(rules: AnyPatience, estimate: float, hidden_share: float) -> float:
    if estimate in (0, 1):
        return estimate
    pairs = zip(_factors(rules), terms(estimate, hidden_share), strict=True)
    return 1 / (1 + exp(-sum(factor * term for factor, term in pairs)))


def path_of(rules: AnyPatience, folder: Path = FOLDER) -> Path:
    return folder / f"{rules.slug}.{rules.variant}.json"


@cache
def _factors(rules: AnyPatience) -> list[float]:
    factors: list[float] = json.loads(path_of(rules).read_text())["factors"]
    return factors
