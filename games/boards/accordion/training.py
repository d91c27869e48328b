from django.utils.translation import gettext_lazy as _

from games.boards.training import Exercise, IdeaText, Training
from games.engine.patience.accordion.rules import State


def _position(row: str) -> State:
    return State(tuple(row.split()))


_LESSON = (
    Exercise(
        _position("5C KD 4H 9H"),
        ("9H-4H",),
        _("A card may go onto its left neighbour if suit or rank match. Tap it."),
        _("Tap the right one of the two hearts."),
        _("Two piles have become one, and the row closes up."),
    ),
    Exercise(
        _position("9C KD 4S 9H"),
        ("9H-9C",),
        _("A card may also jump onto the third card to its left. Which one can?"),
        _("Tap the right one of the two nines."),
        _("One place or three, and always to the left."),
    ),
    Exercise(
        _position("QS 3S 3H 8H"),
        ("3S-QS 3H-3S 8H-3H",),
        _("Fold the row into one pile. The order matters."),
        _("That covers a card which is the only link between spades and hearts."),
        _("One pile: that is a win. Ask of every move which card it covers."),
    ),
)
_IDEAS = {
    "stay-connected": IdeaText(
        _("Leave no card alone"),
        _("Once the %(other_place)s is covered, no card matches the %(needy)s any more."),
    ),
    "keep-sweepers": IdeaText(
        _("Guard your sweepers"),
        _(
            "Do not cover the %(other_place)s: its rank lies on top most often, and gathers "
            "the row."
        ),
    ),
    "dead-end": IdeaText(
        _("Look two moves ahead"),
        _("After the %(other)s goes onto the %(other_place)s, you are stuck within two moves."),
    ),
    "free-the-last": IdeaText(
        _("Mind the last card"),
        _(
            "Nothing can cover the %(needy)s at the end of the row, so it must move. Now it "
            "reaches the %(good)s."
        ),
    ),
    "keep-moves-open": IdeaText(
        _("Keep many moves open"),
        _(
            "That leaves more moves open than the %(other)s onto the %(other_place)s: "
            "%(high)s instead of %(low)s."
        ),
    ),
    "jump-first": IdeaText(
        _("Jump three places rather than one"),
        _(
            "The %(card)s jumps three places, which does more than the %(other)s onto its "
            "neighbour."
        ),
    ),
    "neighbours-first": IdeaText(
        _("Always moving onto the neighbour"),
        _(
            "The %(other)s onto its neighbour is easy to see, but the jump of the %(card)s is"
            " what works."
        ),
    ),
    "rank-first": IdeaText(
        _("Always preferring rank on rank"),
        _("The %(other)s onto the %(other_place)s is the trap here; suit on suit works."),
    ),
    "suit-first": IdeaText(
        _("Prefer suit on suit"),
        _("The %(other)s onto the %(other_place)s is the trap here; rank on rank works."),
    ),
    "from-the-right": IdeaText(
        _("Starting from the back"), _("Tidy up further left first: the %(other)s is needed later.")
    ),
}
TRAINING = Training(_LESSON, _IDEAS)
