"""What there is to beat in a patience. A score needs no cards, so stored results have one too."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.boards.wording.sentences import Text
from games.engine.cards import FULL_PACK
from games.engine.patience.golf.rules import LAID_OUT
from games.engine.patience.rules import DEAL

_GOLF_STOCK = len(FULL_PACK) - LAID_OUT - 1
GOLF_PAR = 4
"""Nine holes in 36, as on a course."""


class Score(NamedTuple):
    label: Text
    of: Callable[[str, int], int | None]
    """From the moves as stored, and the cards left. None if the round has no such score."""
    best: Callable[..., int] = min
    par: int | None = None


def _longest_chain(moves: str, left: int) -> int:
    """Each card takes two letters and a space."""
    return (max(map(len, moves.split(DEAL))) + 1) // 3


CARDS_LEFT = Score(_("Cards left"), lambda moves, left: left or None)
PILES_LEFT = Score(_("Piles left"), lambda moves, left: left + 1 if left else None)
MOVES = Score(_("Moves"), lambda moves, left: None if left else moves.count(" ") + 1)
DRAWS = Score(_("Cards drawn"), lambda moves, left: None if left else moves.count(DEAL))
CHAIN = Score(_("Longest chain"), _longest_chain, max)
STROKES = Score(
    _("Score"), lambda moves, left: left or moves.count(DEAL) - _GOLF_STOCK, par=GOLF_PAR
)
"""The cards left; after a win, one less than none for each card that the stock still has."""
