from typing import TYPE_CHECKING

from games.engine.patience.accordion.endings import AccordionEndings
from games.engine.patience.parts import Measurements, Parts, check_types

if TYPE_CHECKING:
    from games.engine.patience.accordion import advisor, players, solver

    check_types(solver, advisor, players)

PARTS = Parts.of(
    __name__,
    AccordionEndings,
    Measurements(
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
)
