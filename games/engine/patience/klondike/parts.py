from typing import TYPE_CHECKING

from games.engine.patience.klondike.endings import KlondikeEndings
from games.engine.patience.parts import Measurements, Parts, check_types

if TYPE_CHECKING:
    from games.engine.patience.klondike import advisor, players, self_play, solver

    check_types(solver, advisor, players, self_play)

PARTS = Parts.of(
    __name__,
    KlondikeEndings,
    Measurements(
        skill_deals=1000,
        tip_deals=2000,
        calibration_rounds=600,
        verdict_deals={"standard": 3000, "draw-three": 2000},
        level_deals=300,
    ),
)
