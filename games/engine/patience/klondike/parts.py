from typing import Any

from games.engine.patience.endings import Endings
from games.engine.patience.parts import Advisor, Measurements, Parts, Practice, Solver, Strategies


def _solver() -> Solver:
    from games.engine.patience.klondike import solver

    return solver


def _advisor() -> Advisor:
    from games.engine.patience.klondike import advisor

    return advisor


def _strategies() -> Strategies:
    from games.engine.patience.klondike import players

    return players


def _practice() -> Practice:
    from games.engine.patience.klondike import practice

    return practice


def _endings() -> Endings[Any]:
    from games.engine.patience.klondike.endings import KlondikeEndings

    return KlondikeEndings()


PARTS = Parts(
    _solver,
    _advisor,
    _strategies,
    _practice,
    measurements=Measurements(
        skill_deals=1000,
        tip_deals=2000,
        verdict_deals={"standard": 3000, "draw-three": 2000},
        level_deals=300,
    ),
    endings=_endings,
)
