"""The games whose kernels are compiled ahead. Any other compiles at its first search."""

from games.engine.patience.accordion.rules import Accordion
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.golf.rules import Golf
from games.engine.patience.pyramid.rules import Pyramid

COMPILED_GAMES = (AcesUp, Golf, Pyramid, Accordion)
