from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.boards.building.words import REFUSALS
from games.boards.texts import GameTexts, Variant

TEXTS = GameTexts(
    name=pgettext_lazy("name of the game", "Klondike"),
    also_called=pgettext_lazy("Klondike's other name", "Solitaire"),
    goal=_("Build down in red and black, and sort the pack from ace to king."),
    emblem=("KS", "QH", "JC"),
    variants={
        "standard": Variant(_("Draw one"), _("The stock gives one card at a time.")),
        "draw-three": Variant(
            _("Draw three"), _("Three cards at a time; only the top one is free.")
        ),
    },
    refusals=REFUSALS
    | {
        "only-king": _("Only a king may go into an empty column."),
        "already-home": _("The %(card)s is already on its foundation."),
        "not-available": _("That card does not lie open on the table."),
    },
)
