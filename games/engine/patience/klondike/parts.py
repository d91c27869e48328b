from typing import Any

from games.engine.patience.endings import Endings
from games.engine.patience.parts import Advisor, Measurements, Parts, SelfPlay, Solver, Strategies


def _solver() -> Solver:
    from games.engine.patience.klondike import solver

    return solver


def _advisor() -> Advisor:
    from games.engine.patience.klondike import advisor

    return advisor


def _strategies() -> Strategies:
    from games.engine.patience.klondike import players

    return players


def _self_play() -> SelfPlay:
    from games.engine.patience.klondike import self_play

    return self_play


def _endings() -> Endings[Any]:
    from games.engine.patience.klondike.endings import KlondikeEndings

    return KlondikeEndings()


PARTS = Parts(
    _solver,
    _advisor,
    _strategies,
    _self_play,
    measurements=Measurements(
        skill_deals=1000,
        tip_deals=2000,
        calibration_rounds=600,
        verdict_deals={"standard": 3000, "draw-three": 2000},
        level_deals=300,
    ),
    endings=_endings,
)
