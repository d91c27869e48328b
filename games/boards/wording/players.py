"""The computer players' names, and the choices for a match."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

STRENGTHS = {"random": _("Beginners"), "casual": _("Casual players"), "expert": _("Experts")}
PACK_NAMES = {
    "french": _("French"),
    "english": _("With J and Q"),
    "german": _("German"),
}
STOOD_IN = _("The experts are busy, so casual players stood in for these moves.")
AGREEMENTS = {
    "redeal": _("Deal again"),
    "standard": _("Play for the last trick"),
    "forced": _("Forehand must play"),
}
"""For when all pass, by variant."""


def computer_names() -> dict[str, str]:
    """By the name of their face."""
    return {
        "fox": pgettext("computer player", "Fox"),
        "owl": pgettext("computer player", "Owl"),
        "badger": pgettext("computer player", "Badger"),
        "lynx": pgettext("computer player", "Lynx"),
    }


def own_name() -> str:
    return pgettext("player", "You")
