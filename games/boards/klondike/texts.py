from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.boards.building.words import REFUSALS, SAFE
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
    reasons={
        "safe": SAFE,
        "look-first": _("Draw: it costs nothing to look through the stock first."),
        "turns": _("Move the %(card)s: that turns the card beneath it."),
        "at-hand": _(
            "Play the %(card)s now: it fits, and blocks nothing that you are likely to need."
        ),
        "splits": _("Move the %(card)s: that uncovers the %(other)s for its foundation."),
        "prepares": _(
            "Move the %(card)s: that helps to get the %(other)s off its face-down cards."
        ),
        "brings-back": _("Bring the %(card)s back down: that helps to move the %(other)s."),
        "fetches": _("Draw until the %(card)s comes: it helps to move the %(other)s."),
        "fetches-to-win": _("Draw until the %(card)s comes: from there the round can be won."),
        "wins": _("Move the %(card)s: from there the round can be won."),
        "stock-spent": _("The stock has nothing more to give: no move turns another card or wins."),
        "last-move": _(
            "The %(card)s can still move, but that leads nowhere: the stock has nothing more to "
            "give."
        ),
    },
)
