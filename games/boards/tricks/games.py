from django.utils.translation import gettext as _

from games.boards.game import TrickGame
from games.boards.tricks import layout
from games.boards.tricks.texts import HERZBLATT_TEXTS, SOLO_TEXTS
from games.boards.tricks.training import HERZBLATT_TRAINING, SOLO_TRAINING
from games.engine.game import Move
from games.engine.tricks.examples import EXAMPLES
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.rules import bid_move
from games.engine.tricks.solo import Solo


class _HerzblattLayout:
    """With one suit to bid, the table says “I will play”."""

    sketch = staticmethod(layout.sketch)

    def describe(self, move: Move) -> str:
        return _("I will play") if move == bid_move("H") else layout.describe(move)


SOLO = TrickGame(Solo, SOLO_TEXTS, layout, EXAMPLES["solo"], SOLO_TRAINING)
HERZBLATT = TrickGame(
    Herzblatt, HERZBLATT_TEXTS, _HerzblattLayout(), EXAMPLES["herzblatt"], HERZBLATT_TRAINING
)
