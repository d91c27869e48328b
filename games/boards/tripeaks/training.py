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
_IDEAS = {
    "stop-early": IdeaText(
        _("Leave a card that fits"),
        _("The %(other)s fits now, but is worth more later, as a bridge to the %(needy)s."),
    ),
    "longest-run": IdeaText(
        _("Look for the longest run"),
        _("The %(card)s begins a chain of %(high)s cards, the %(other)s only one of %(low)s."),
    ),
    "easy-cards-first": IdeaText(
        _("Taking the easy cards first"),
        _("The %(card)s frees a card beneath it, and the %(other)s frees none."),
    ),
    "free-the-most": IdeaText(
        _("Free as many cards as you can"),
        _("The %(card)s frees more cards than the %(other)s: %(high)s against %(low)s."),
    ),
    "clear-the-base": IdeaText(
        _("Take the card that holds the most"),
        _("The %(card)s lies on more cards than the %(other)s: %(high)s against %(low)s."),
    ),
    "keep-variety": IdeaText(
        _("Keep many ranks on offer"),
        _(
            "Another free card has the rank of the %(card)s. Without the %(other)s, a rank "
            "would be missing."
        ),
    ),
    "count-ranks": IdeaText(
        _("Take the card that is hard to reach"),
        _("%(high)s cards can still carry the %(other)s, but only %(low)s the %(card)s."),
    ),
    "wait-for-runs": IdeaText(
        _("Playing only runs"),
        _("Take the %(card)s now: the stock is too short to let a card that fits go by."),
    ),
}
TRAINING = Training(_LESSON, _IDEAS)
