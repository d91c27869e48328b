"""The computer players' names, and the choices for a match."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

STRENGTHS = {
    "random": _("Beginners: any legal card"),
    "casual": _("Casual: rules of thumb"),
    "expert": _("Experts: think ahead"),
}
SHORT_STRENGTHS = {"random": _("Beginners"), "casual": _("Casual players"), "expert": _("Experts")}


def computer_names() -> list[str]:
    return [
        pgettext("computer player", "Fox"),
        pgettext("computer player", "Owl"),
        pgettext("computer player", "Badger"),
        pgettext("computer player", "Lynx"),
    ]


def own_name() -> str:
    return pgettext("player", "You")


def names_against_computer(players: int) -> list[str]:
    return [own_name(), *computer_names()][:players]
