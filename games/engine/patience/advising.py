"""Fair hints for the patience games. Numba is loaded only once a hint is asked for.

Each game's `advisor` module offers, for a round that has not ended:

- `choose(rules, view)`: the hint, without a chance;
- `estimate(rules, view, move=None)`: the raw chance of the position, or that of a move before it
  shows any card. It is exactly 0 or 1 only where the hints are sure to lose or to win;
- `hidden_share(view)`: how much of the stock is still unknown, from 0 to 1;
- `LEAST_MISTAKE`: the smallest loss of chance that its estimates can tell from noise;
- `warm_up()`.
"""

from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from games.engine.game import Advice, Move
from games.engine.patience.calibration import calibrated
from games.engine.patience.rules import AnyPatience


def advise(rules: AnyPatience, view: Any) -> Advice:
    advice = choose(rules, view)
    return replace(advice, chance=chance(rules, view, advice.move))


def choose(rules: AnyPatience, view: Any) -> Advice:
    """The same move and reason as `advise`, without the work of finding the chance."""
    advice: Advice = rules.companion("advisor").choose(rules, view)
    return advice


def chance(rules: AnyPatience, view: Any, move: Move | None = None) -> float | None:
    """The chance to win by following the hints, from now on or after `move`."""
    advisor = rules.companion("advisor")
    estimate = advisor.estimate(rules, view, move)
    return None if estimate is None else calibrated(rules, estimate, advisor.hidden_share(view))


def warm_up() -> None:
    """Compiles the kernels of every advisor, or loads them from Numba's cache."""
    for path in sorted(Path(__file__).parent.glob("*/advisor.py")):
        import_module(f"{__package__}.{path.parent.name}.advisor").warm_up()
