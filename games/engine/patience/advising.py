"""Fair hints for the patience games. Numba is loaded only once a hint is asked for."""

from dataclasses import replace
from typing import Any

from games.engine.game import Advice, Move
from games.engine.patience.calibration import calibrated
from games.engine.patience.catalog import PARTS, parts_of
from games.engine.patience.parts import Advisor, needed
from games.engine.patience.rules import AnyPatience


def advisor_of(rules: AnyPatience) -> Advisor:
    return needed(parts_of(rules).advisor)()


def advise(rules: AnyPatience, view: Any) -> Advice:
    advice = choose(rules, view)
    return replace(advice, chance=chance(rules, view, advice.move))


def choose(rules: AnyPatience, view: Any) -> Advice:
    """The same move and reason as `advise`, without the work of finding the chance."""
    return advisor_of(rules).choose(rules, view)


def chance(rules: AnyPatience, view: Any, move: Move | None = None) -> float | None:
    """The chance to win by following the hints, from now on or after `move`."""
    advisor = advisor_of(rules)
    estimate = advisor.estimate(rules, view, move)
    return None if estimate is None else calibrated(rules, estimate, advisor.hidden_share(view))


def warm_up() -> None:
    """Compiles the kernels of every advisor, or loads them from Numba's cache."""
    for parts in PARTS.values():
        if parts.advisor:
            parts.advisor().warm_up()
