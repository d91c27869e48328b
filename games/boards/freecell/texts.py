from django.utils.translation import gettext_lazy as _

from games.boards.building.words import REFUSALS
from games.boards.texts import GameTexts, Variant

TEXTS = GameTexts(
    name="FreeCell",
    goal=_("Sort the pack with every card open, and four cells to park cards in."),
    emblem=("AH", "2H", "3H"),
    variants={
        "standard": Variant(_("Four cells"), _("Almost every deal can be won.")),
        "three-cells": Variant(_("Three cells"), _("Less room, and shorter moves.")),
        "two-cells": Variant(_("Two cells"), _("For those who like to plan far ahead.")),
    },
    refusals=REFUSALS
    | {
        "not-a-run": _("The %(card)s is blocked: the cards on it do not form a run."),
        "run-too-long": _(
            "That run has %(value)s cards, but your free cells and empty columns "
            "let only %(limit)s go there at once."
        ),
        "cells-full": _("All cells are taken."),
        "already-in-cell": _("The %(card)s is already in a cell."),
        "stays-home": _("In FreeCell no card comes back from a foundation."),
    },
)
