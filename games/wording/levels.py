"""The kinds of deal on offer, and what marks a round."""

from django.utils.translation import gettext_lazy as _

LEVEL_NAMES = {
    "easy": _("easy"),
    "medium": _("medium"),
    "hard": _("hard"),
    "winnable": _("winnable"),
    "daily": _("deal of the day"),
}
LEVEL_OFFERS = {
    "easy": (_("Easy"), _("Simple play wins.")),
    "medium": (_("Medium"), _("Good play wins.")),
    "hard": (_("Hard"), _("Winnable, but only with foresight or undo.")),
    "winnable": (_("Winnable deals only"), _("Any deal that the solver can win.")),
    "random": (_("Freshly shuffled"), _("Any deal at all, winnable or not.")),
}
