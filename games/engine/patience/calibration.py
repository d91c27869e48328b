"""Turns an advisor's raw estimate into the share of such positions that it goes on to win.

The correction is a logistic regression on the estimate and on how much of the stock is unseen.
`solitaire train` fits it for a game with `Measurements`; others go without. It changes no move.
"""

import json
from functools import cache
from math import exp, log
from pathlib import Path
from typing import Any

from games.engine.patience.rules import AnyPatience

FOLDER = Path(__file__).parents[2] / "data" / "advisors"


def terms(rules: AnyPatience, view: Any, estimate: float) -> tuple[float, ...]:
    odds = log(estimate / (1 - estimate))
    hidden_share = rules.unseen_in_stock(view) / _first_stock(rules)
    return 1, odds, hidden_share, odds * hidden_share


def calibrated(rules: AnyPatience, view: Any, estimate: float) -> float:
    if estimate in (0, 1):
        return estimate
    pairs = zip(_factors(rules), terms(rules, view, estimate), strict=True)
    return 1 / (1 + exp(-sum(factor * term for factor, term in pairs)))


def path_of(rules: AnyPatience, folder: Path = FOLDER) -> Path:
    return folder / f"{rules.slug}.{rules.variant}.json"


@cache
def _first_stock(rules: AnyPatience) -> int:
    return rules.unseen_in_stock(rules.view(rules.start(rules.pack)))


@cache
def _factors(rules: AnyPatience) -> list[float]:
    factors: list[float] = json.loads(path_of(rules).read_text())["factors"]
    return factors
