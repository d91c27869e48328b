from typing import TYPE_CHECKING

from games.engine.patience.freecell.endings import FreeCellEndings
from games.engine.patience.parts import Measurements, Parts, check_types

if TYPE_CHECKING:
    from games.engine.patience.freecell import advisor, players, solver

    check_types(solver, advisor, players)

PARTS = Parts.of(
    __name__,
    FreeCellEndings,
    Measurements(
        skill_deals=1000,
        tip_deals=3000,
        # Microsoft's first FreeCell had these 32,000 games.
        verdict_deals={"standard": 32_000, "three-cells": 5000, "two-cells": 2000},
        nodes_by_level={"easy": range(60), "medium": range(60, 300), "hard": range(300, 100_000)},
    ),
)
