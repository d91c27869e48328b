"""The words of the settings page."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.boards.wording.sentences import Text


class Switch(NamedTuple):
    name: str
    label: Text
    help: Text


_CARDS = (
    Switch("four_colours", _("Four-colour deck"), _("Clubs are green and diamonds blue.")),
    Switch("german_indices", _("German letters"), _("B, D, K and A instead of J, Q, K and A.")),
    Switch("marks", _("Mark playable cards"), _("A frame shows which cards can move.")),
    Switch("fanned", _("Count the cards for me"), _("Shows buried cards, and those not seen yet.")),
)
_HANDLING = (
    Switch("left_handed", _("Left-handed layout"), _("Stock and undo lie on the left.")),
    Switch(
        "auto_home",
        _("Safe cards go up by themselves"),
        _("In Klondike and FreeCell, once no other card can need them."),
    ),
    Switch("shortcuts", _("Keyboard shortcuts"), _("Single keys deal, undo and ask for a hint.")),
    Switch("sounds", _("Sounds and vibration"), _("A quiet answer to each card, and to a win.")),
    Switch("clock", _("Clock"), _("Shows how long a patience takes you, without the breaks.")),
    Switch("muted", _("Mute table talk"), _("Hides what your friends say at the table.")),
)
_ACES_UP = (
    Switch(
        "auto_remove",
        _("Remove automatically"),
        _("Quicker, but some deals can only be won by holding a card back."),
    ),
)
SWITCH_GROUPS = [(_("Cards"), _CARDS), (_("Handling"), _HANDLING), ("Aces Up", _ACES_UP)]
CHOICE_WORDS = {
    "felt": (
        _("Felt"),
        {"green": _("Fir"), "blue": _("Night"), "wine": _("Wine"), "slate": _("Slate")},
    ),
    "card_back": (
        _("Backs of the cards"),
        {"red": _("Lattice"), "blue": _("Waves"), "black": _("Stars")},
    ),
    "pack": (
        _("Cards for Solo and Herzblatt"),
        {
            "french": _("French"),
            "english": _("French, with J and Q"),
            "german": _("German"),
        },
    ),
    "theme": (_("Appearance"), {"system": _("Automatic"), "light": _("Light"), "dark": _("Dark")}),
    "pace": (
        _("Pace of the computer players"),
        {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")},
    ),
}
