from typing import TYPE_CHECKING

from games.engine.patience.parts import Measurements, Parts, check_types
from games.engine.patience.pyramid.endings import PyramidEndings

if TYPE_CHECKING:
    from games.engine.patience.pyramid import advisor, players, solver

    check_types(solver, advisor, players)

PARTS = Parts.of(
    __name__,
    PyramidEndings,
    Measurements(
        tip_deals=3000,
        # The advisor rarely loses a deal that is solved in less, so those are not even tried.
        least_nodes_if_hard=1500,
    ),
)
