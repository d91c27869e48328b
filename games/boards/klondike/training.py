from django.utils.translation import gettext_lazy as _

from games.boards.training import Exercise, IdeaText, Training
from games.engine.patience.building import built_up
from games.engine.patience.klondike.rules import State


def _position(columns: str, stock: str = "5C 9D 3S", home: tuple[int, ...] = (0, 0, 0, 0)) -> State:
    """A card before a bar lies face down."""
    piles = [column.rpartition("|") for column in columns.split(",")]
    face_down, face_up = (tuple(tuple(pile[at].split()) for pile in piles) for at in (0, 2))
    return State(face_down, face_up, built_up(*home), tuple(stock.split()))


_LESSON = (
    Exercise(
        _position("QD, 2C|7H, 6D|8S, JH|4D, 6C|KD, TH|2S, 3D|TC"),
        ("7H-8S",),
        _("A card goes on the next higher one of the other colour. Tap the card that fits."),
        _("A card fits, so save the stock for later."),
        _("The card beneath has turned over. That is what you play for."),
    ),
    Exercise(
        _position("QD, 2H|AH, 6D|8S, JH|4D, 6C|KD, TH|2S, 3D|TC"),
        ("AH 2H",),
        _("The foundations go up by suit, from the ace. Bring two cards there."),
        _("Begin with the ace."),
        _("At the table, cards that you no longer need go there by themselves."),
    ),
    Exercise(
        _position("QD, 2C|9H 8S 7D, 6D|5H, JH|4D, 6H|KD, TH|2S, 3D|TC"),
        ("9H-TC",),
        _("A run moves as a whole. Tap its highest card."),
        _("Look for a black ten for the red nine."),
        _("Moving a whole run frees the card beneath it."),
    ),
    Exercise(
        _position("QD, 2C|7H, 6D|5H, JH|4D, 6H|KS, TH|2S, 3D|TC"),
        ("QD-KS KS-1",),
        _("Only a king may go into an empty column. Make room for it, and move it."),
        _("The queen fits on the king, and leaves her column empty."),
        _("An empty column is worth most when a king is waiting for it."),
    ),
    Exercise(
        _position("QD, 2C|4H 3S, 6D|9H, JH|4D, 6H|KD, TH|7D, 3D|QH", "5C 9D 8H", (0, 0, 3, 0)),
        ("3S-4D 4H",),
        _("Part of a run may move too. Bring the four of hearts to its foundation."),
        _("The three fits on the other red four as well."),
        _("Split a run when the card beneath can then go home."),
        ("split-runs",),
    ),
    Exercise(
        _position("QD, 2C|7H, 6D|5H, JH|4D, 6H|KD, TH|2S, 3D|TC", "9D 5C 3S"),
        ("deal 9D-TC",),
        _("Nothing fits. Draw a card from the stock, and play it."),
        _("Tap the stock."),
        _("You may go through the stock as often as you like."),
    ),
)
_TURNS = _("The %(card)s turns a face-down card, and that comes first.")
_IDEAS = {
    "tall-piles": IdeaText(
        _("Turn a card where the most lie face down"),
        _("The %(card)s lies on %(high)s face-down cards, the %(other)s only on %(low)s."),
    ),
    "choose-the-king": IdeaText(
        _("Keep an empty column for the right king"),
        _("The %(other)s would take the empty column, which another king may need more."),
    ),
    "mind-the-threes": IdeaText(
        _("Think of the next pass"),
        _(
            "Each card that you take regroups the threes. This way you reach the %(needy)s, "
            "which fits."
        ),
    ),
    "hold-back": IdeaText(
        _("Be in no hurry with the foundations"),
        _("The %(other)s could go home, but a lower card may still need to lie on it."),
    ),
    "waste-first": IdeaText(_("Playing the waste first"), _TURNS),
    "turn-first": IdeaText(_("Turn a card first"), _TURNS),
    "keep-columns": IdeaText(
        _("Never emptying a column"), _("That empties a column, which the %(needy)s can take.")
    ),
    "aim-deeper": IdeaText(
        _("Aim for the tallest pile"),
        _(
            "The %(good)s from the stock can carry the %(needy)s, which lies on %(high)s "
            "face-down cards. The %(other)s lies only on %(low)s."
        ),
    ),
    "keep-the-place": IdeaText(
        _("Leave the place to the card that needs it"),
        _(
            "The %(other)s would take the place on the %(other_place)s, which its twin "
            "of the same rank and colour may need."
        ),
    ),
    "prepare-a-turn": IdeaText(
        _("Build a bridge"), _("That helps to move the %(needy)s, which lies on face-down cards.")
    ),
    "stock-with-purpose": IdeaText(
        _("Take from the stock with a purpose"), _("The %(other)s fits, but helps to turn no card.")
    ),
    "look-first": IdeaText(
        _("Look through the stock first"),
        _("Looking costs nothing, and the %(other)s can wait until you know what is coming."),
    ),
}
TRAINING = Training(_LESSON, _IDEAS)
