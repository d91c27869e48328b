from typing import TYPE_CHECKING

from games.engine.patience.aces_up.endings import AcesUpEndings
from games.engine.patience.parts import Measurements, Parts, check_types

if TYPE_CHECKING:
    from games.engine.patience.aces_up import advisor, players, self_play, solver

    check_types(solver, advisor, players, self_play)

PARTS = Parts.of(
    __name__,
    AcesUpEndings,
    Measurements(
        # It is won so rarely that it takes many rounds to tell.
        skill_deals=50_000,
        tip_deals=200_000,
        calibration_rounds=100_000,
        never_lost=("any-pile",),
    ),
)
