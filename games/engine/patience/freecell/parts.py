from typing import Any

from games.engine.patience.endings import Endings
from games.engine.patience.parts import Advisor, Measurements, Parts, Solver, Strategies


def _solver() -> Solver:
    from games.engine.patience.freecell import solver

    return solver


def _advisor() -> Advisor:
    from games.engine.patience.freecell import advisor

    return advisor


def _strategies() -> Strategies:
    from games.engine.patience.freecell import players

    return players


def _endings() -> Endings[Any]:
    from games.engine.patience.freecell.endings import FreeCellEndings

    return FreeCellEndings()


PARTS = Parts(
    _solver,
    _advisor,
    _strategies,
    measurements=Measurements(
        skill_deals=1000,
        tip_deals=3000,
        # Microsoft's first FreeCell had these 32,000 games.
        verdict_deals={"standard": 32_000, "three-cells": 5000, "two-cells": 2000},
        nodes_by_level={"easy": range(60), "medium": range(60, 300), "hard": range(300, 100_000)},
    ),
    endings=_endings,
)
