from typing import Any

from games.engine.patience.endings import Endings
from games.engine.patience.parts import Advisor, Measurements, Parts, Solver, Strategies


def _solver() -> Solver:
    from games.engine.patience.accordion import solver

    return solver


def _advisor() -> Advisor:
    from games.engine.patience.accordion import advisor

    return advisor


def _strategies() -> Strategies:
    from games.engine.patience.accordion import players

    return players


def _endings() -> Endings[Any]:
    from games.engine.patience.accordion.endings import AccordionEndings

    return AccordionEndings()


PARTS = Parts(
    _solver,
    _advisor,
    _strategies,
    measurements=Measurements(
        skill_deals=200,
        tip_deals=1000,
        # The narrowest beam, with the most obvious sweepers, stays within the easy count.
        nodes_by_level={
            "easy": range(20_000),
            "medium": range(20_000, 70_000),
            "hard": range(70_000, 1_000_000),
        },
        daily_nodes=20_000,
    ),
    endings=_endings,
)
