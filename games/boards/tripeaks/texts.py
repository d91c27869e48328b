from django.utils.translation import gettext_lazy as _

from games.boards.texts import GameTexts, Variant

TEXTS = GameTexts(
    name="TriPeaks",
    goal=_("Take down three peaks, in chains of one rank up or down."),
    emblem=("KD", "AS", "2H"),
    variants={
        "standard": Variant(_("Standard"), _("A card turns face up when it comes free.")),
        "open": Variant(_("Open cards"), _("All cards of the peaks lie face up.")),
    },
    refusals={
        "not-available": _("That card does not lie open on the table."),
        "covered": _("The %(card)s is blocked: another card lies on it."),
        "not-adjacent": _("The %(card)s is not one rank above or below the %(other)s."),
    },
)
