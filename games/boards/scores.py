"""What there is to beat in a patience."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.boards.wording.sentences import Text
from games.engine.cards import FULL_PACK
from games.engine.patience.figures import Figures
from games.engine.patience.golf.rules import LAID_OUT

_GOLF_STOCK = len(FULL_PACK) - LAID_OUT - 1
GOLF_PAR = 4
"""Nine holes in 36, as on a course."""


class Score(NamedTuple):
    label: Text
    of: Callable[[Figures], int | None]
    """None if the round has no such score."""
    best: Callable[..., int] = min
    par: int | None = None


def _strokes(round: Figures) -> int | None:
    """The cards left; after a win, one less than none for each card that the stock still has."""
    return round.left or (None if round.draws is None else round.draws - _GOLF_STOCK)


CARDS_LEFT = Score(_("Cards left"), lambda round: round.left or None)
PILES_LEFT = Score(_("Piles left"), lambda round: round.left + 1 if round.left else None)
MOVES = Score(_("Moves"), lambda round: None if round.left else round.length)
DRAWS = Score(_("Cards drawn"), lambda round: None if round.left else round.draws)
PASSES = Score(_("Passes"), lambda round: None if round.left else round.passes)
CHAIN = Score(_("Longest chain"), lambda round: round.chain, max)
STROKES = Score(_("Score"), _strokes, par=GOLF_PAR)
