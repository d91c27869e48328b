from django.utils.translation import gettext_lazy as _

from games.boards.training import Exercise, IdeaText, Training
from games.engine.patience.building import built_up
from games.engine.patience.freecell.rules import State


def _position(columns: str, cells: str = "", home: tuple[int, ...] = (0, 0, 0, 0)) -> State:
    laid_out = tuple(tuple(column.split()) for column in columns.split(","))
    return State(laid_out, (*cells.split(), None, None, None, None)[:4], built_up(*home))


_LESSON = (
    Exercise(
        _position("3C QD, 2C 7H, 6D 8S, JH 4D, 6C KD, TH 2S, 3D TC, 9S 5H"),
        ("7H-8S",),
        _("A card goes on the next higher one of the other colour. Tap the card that fits."),
        _("Keep the cells free while a card fits on a column."),
        _("Building in the columns costs no room."),
    ),
    Exercise(
        _position("3C QD, 2C 7H, AS KH, JH 4D, 6C KD, TH 2S, 3D TC, 9S 5H"),
        ("KH-cell AS 2S",),
        _(
            "A cell holds any one card. Park a card to free the ace, "
            "then bring two cards to the foundation."
        ),
        _("The king of hearts lies on the ace of spades."),
        _("Each cell that you fill should earn you something."),
    ),
    Exercise(
        _position("3C QD, 2C 9H 8S 7D, 6D KH, JH 4D, 6C KD, TH 2S, 3D TC, 9S 5H", "4C JD"),
        ("4C-5H 9H-TC", "9H-TC 4C-5H"),
        _("With two free cells, three cards can move at once. Move the run, and empty a cell."),
        _("The red nine fits on the black ten, and the black four on the red five."),
        _("Each free cell lets one more card go, and an empty column doubles the number."),
    ),
)
_IDEAS = {
    "hold-back": IdeaText(
        _("Be in no hurry with the foundations"),
        _("The %(other)s could go home, but the %(needy)s may still need to lie on it."),
    ),
    "high-cards-in-gaps": IdeaText(
        _("Give an empty column to a high card"),
        _("An empty column doubles what you can move at once. The %(other)s is not worth that."),
    ),
    "empty-a-column": IdeaText(
        _("Work towards an empty column"),
        _(
            "Without the %(card)s, its column has one card at most. An empty column gives "
            "more room than a cell."
        ),
    ),
    "bury-no-low-card": IdeaText(
        _("Bury no card that is wanted"),
        _("The %(other)s would bury the %(needy)s, which its foundation needs next."),
    ),
    "dig-for-low": IdeaText(
        _("Dig for the next card of a foundation"),
        _("The %(card)s lies above the %(needy)s, which can go home once it is free."),
    ),
    "uncover-a-move": IdeaText(
        _("Uncover a card that can move"), _("That uncovers the %(good)s, which can move at once.")
    ),
    "leave-in-cells": IdeaText(
        _("Leaving cards in the cells"), _("The %(card)s leaves its cell, and you need that room.")
    ),
    "park-first": IdeaText(
        _("Parking first"), _("The %(other)s would fill a cell. This move needs none.")
    ),
    "park-briefly": IdeaText(
        _("Park what can soon come back"),
        _(
            "The %(card)s can leave its cell again for the %(good)s. The way out for the "
            "%(other)s is longer."
        ),
    ),
}
TRAINING = Training(_LESSON, _IDEAS)
