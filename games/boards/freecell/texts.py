from django.utils.translation import gettext_lazy as _

from games.boards.building.words import REFUSALS, SAFE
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
    reasons={
        "safe": SAFE,
        "home": _("Put the %(card)s on its foundation: the round can be won without it."),
        "frees": _("Move the %(card)s: that frees the %(other)s, which goes home next."),
        "digs": _("Move the %(card)s: it lies on the %(other)s, which goes home next."),
        "empties": _(
            "Move the %(card)s: that empties a column, and makes room to reach the %(other)s."
        ),
        "frees-cell": _(
            "Take the %(card)s out of its cell: you need the room to reach the %(other)s."
        ),
        "prepares": _("Move the %(card)s: that prepares the way to the %(other)s."),
        "regroups": _("Move the %(card)s: it is the shortest way to get on, and keeps the win."),
        "lost": _("No move wins from here. You can still move the %(card)s, or take moves back."),
        "open": _("The search found neither a win nor a proof against one. Try the %(card)s."),
    },
)
