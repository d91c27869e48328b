from typing import Any

from games.engine.patience.endings import Endings
from games.engine.patience.parts import Advisor, Measurements, Parts, Solver, Strategies


def _solver() -> Solver:
    from games.engine.patience.pyramid import solver

    return solver


def _advisor() -> Advisor:
    from games.engine.patience.pyramid import advisor

    return advisor


def _strategies() -> Strategies:
    from games.engine.patience.pyramid import players

    return players


def _endings() -> Endings[Any]:
    from games.engine.patience.pyramid.endings import PyramidEndings

    return PyramidEndings()


PARTS = Parts(
    _solver,
    _advisor,
    _strategies,
    measurements=Measurements(
        tip_deals=3000,
        # The advisor rarely loses a deal that is solved in less, so those are not even tried.
        least_nodes_if_hard=1500,
    ),
    endings=_endings,
)
