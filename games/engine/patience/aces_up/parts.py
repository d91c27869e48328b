from typing import Any

from games.engine.patience.endings import Endings
from games.engine.patience.parts import Advisor, Measurements, Parts, SelfPlay, Solver, Strategies


def _solver() -> Solver:
    from games.engine.patience.aces_up import solver

    return solver


def _advisor() -> Advisor:
    from games.engine.patience.aces_up import advisor

    return advisor


def _strategies() -> Strategies:
    from games.engine.patience.aces_up import players

    return players


def _self_play() -> SelfPlay:
    from games.engine.patience.aces_up import self_play

    return self_play


def _endings() -> Endings[Any]:
    from games.engine.patience.aces_up.endings import AcesUpEndings

    return AcesUpEndings()


PARTS = Parts(
    _solver,
    _advisor,
    _strategies,
    _self_play,
    measurements=Measurements(
        # It is won so rarely that it takes many rounds to tell.
        skill_deals=50_000,
        tip_deals=200_000,
        calibration_rounds=100_000,
        never_lost=("any-pile",),
    ),
    endings=_endings,
)
