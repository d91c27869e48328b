"""The kinds of deal on offer."""

from django.utils.translation import gettext_lazy as _

LEVEL_NAMES = {
    "easy": _("easy"),
    "medium": _("medium"),
    "hard": _("hard"),
    "winnable": _("winnable"),
    "daily": _("deal of the day"),
}
LEVEL_OFFERS = {
    "easy": _("Easy: simple play wins"),
    "medium": _("Medium: good play wins"),
    "hard": _("Hard: needs foresight or undo"),
    "winnable": _("Winnable deals only"),
    "random": _("Freshly shuffled"),
}
