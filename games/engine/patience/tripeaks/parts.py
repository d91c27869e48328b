from typing import TYPE_CHECKING

from games.engine.patience.parts import Measurements, Parts, check_types
from games.engine.patience.tripeaks.endings import TriPeaksEndings

if TYPE_CHECKING:
    from games.engine.patience.tripeaks import advisor, players, self_play, solver

    check_types(solver, advisor, players, self_play)

PARTS = Parts.of(__name__, TriPeaksEndings, Measurements())
