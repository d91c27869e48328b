from typing import Any

from games.engine.patience.endings import Endings
from games.engine.patience.parts import Advisor, Measurements, Parts, SelfPlay, Solver, Strategies


def _solver() -> Solver:
    from games.engine.patience.golf import solver

    return solver


def _advisor() -> Advisor:
    from games.engine.patience.golf import advisor

    return advisor


def _strategies() -> Strategies:
    from games.engine.patience.golf import players

    return players


def _self_play() -> SelfPlay:
    from games.engine.patience.golf import self_play

    return self_play


def _endings() -> Endings[Any]:
    from games.engine.patience.golf.endings import GolfEndings

    return GolfEndings()


PARTS = Parts(
    _solver,
    _advisor,
    _strategies,
    _self_play,
    measurements=Measurements(),
    endings=_endings,
)
