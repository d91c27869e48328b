"""The kinds of deal on offer."""

from django.utils.translation import gettext_lazy as _

LEVEL_NAMES = {
    "easy": _("easy"),
    "medium": _("medium"),
    "hard": _("hard"),
    "winnable": _("winnable"),
    "daily": _("deal of the day"),
}
# With every card open, no deal is won by simple play; the levels say how hard a win is to find.
OPEN_LEVEL_OFFERS = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}
LEVEL_OFFERS = {
    "easy": _("Easy: simple play wins"),
    "medium": _("Medium: good play wins"),
    "hard": _("Hard: needs foresight or undo"),
    "winnable": _("Winnable deals only"),
    "random": _("Freshly shuffled"),
}
