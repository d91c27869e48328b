"""The kinds of deal on offer."""

from django.utils.translation import gettext_lazy as _

from games.boards.texts import Variant

LEVEL_NAMES = {
    "easy": _("easy"),
    "medium": _("medium"),
    "hard": _("hard"),
    "winnable": _("winnable"),
    "daily": _("deal of the day"),
}
LEVEL_OFFERS = {
    "easy": Variant(_("Easy"), _("Simple play wins")),
    "medium": Variant(_("Medium"), _("Good play wins")),
    "hard": Variant(_("Hard"), _("Needs foresight or undo")),
    "winnable": Variant(_("Winnable"), _("Of any level")),
    "random": Variant(_("Freshly shuffled"), _("May be impossible")),
}
# With every card open, the levels say how hard a win is to find.
OPEN_LEVEL_OFFERS = {
    "easy": Variant(_("Easy"), _("A win is soon found")),
    "medium": Variant(_("Medium"), _("Needs a plan")),
}
