from django.utils.translation import gettext_lazy as _

from games.boards.training import Exercise, IdeaText, Training
from games.engine.patience.tripeaks.rules import State


def _position(peaks: str, waste: str, stock: str = "5C TD 3H") -> State:
    """Row by row from the top, with a dash where a card is gone."""
    cards = tuple(None if card == "-" else card for card in peaks.replace(",", "").split())
    return State(cards, (waste,), tuple(stock.split()))


_TOPS = "2C 4H QC, 6C JC 9H 4S 5S TS, "
_LESSON = (
    Exercise(
        _position(_TOPS + "JD 3D KH 8H QS 2D 4C TH AD, - - - - - - - - - -", "7C"),
        ("8H",),
        _("A seven lies on the waste. Tap a card that is one rank higher or lower."),
        _("A card fits, so save the stock for later."),
        _("Only the rank counts, never the suit."),
    ),
    Exercise(
        _position(_TOPS + "KH AD 9S 8H 7S 2D 6D TH 8D, - - - - - - - - - -", "QS"),
        ("KH AD 2D",),
        _("King and ace are neighbours. Play a chain of three cards."),
        _("Begin with the king, and go on round the corner."),
        _("A face-down card turns over once both cards on it are gone."),
    ),
    Exercise(
        _position(_TOPS + "8D - KH 3S 8S AD QD JH AS, - - - - - - - - - -", "7C"),
        ("8D",),
        _("Two eights fit. Take the one that turns a card over."),
        _("That turns nothing over. Which eight is the last card on another?"),
        _("Every card that you turn over is a new chance to go on."),
    ),
)
_IDEAS: dict[str, IdeaText] = {}
TRAINING = Training(_LESSON, _IDEAS)
