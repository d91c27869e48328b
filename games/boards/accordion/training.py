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
    "keep-sweepers": IdeaText(
        _("Guard your sweepers"),
        _("Do not cover the rank that lies on top most often: it gathers the row."),
    ),
    "keep-moves-open": IdeaText(
        _("Keep many moves open"), _("The right move leaves you more ways to go on.")
    ),
    "jump-first": IdeaText(
        _("Jump three places rather than one"), _("The long jump is the one that works here.")
    ),
    "neighbours-first": IdeaText(
        _("Always moving onto the neighbour"),
        _("The move onto the neighbour is easy to see, but is a dead end."),
    ),
    "rank-first": IdeaText(
        _("Always preferring rank on rank"),
        _("The two cards of one rank are the trap here; suit on suit works."),
    ),
    "suit-first": IdeaText(
        _("Prefer suit on suit"), _("That old advice fails here: rank on rank is the way.")
    ),
    "from-the-right": IdeaText(
        _("Starting from the back"),
        _("Tidy up further left first; the cards behind are needed later."),
    ),
}
TRAINING = Training(_LESSON, _IDEAS)
