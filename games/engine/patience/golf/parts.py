from typing import TYPE_CHECKING

from games.engine.patience.golf.endings import GolfEndings
from games.engine.patience.parts import Measurements, Parts, check_types

if TYPE_CHECKING:
    from games.engine.patience.golf import advisor, players, self_play, solver

    check_types(solver, advisor, players, self_play)

PARTS = Parts.of(__name__, GolfEndings, Measurements())
