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
    reasons={
        "clears": _("Play the %(card)s: from here you can clear the peaks in one run."),
        "run": _("Play the %(card)s: the %(other)s can follow it."),
        "uncovers": _("Play the %(card)s: that uncovers the %(other)s."),
        "turns": _("Play the %(card)s: that turns a card beneath it."),
        "saves-a-deal": _("Play the %(card)s: it fits now, which saves a card of the stock."),
        "nothing-fits": _("Draw: no card fits onto the waste."),
        "hold-back": _("Draw: what fits now is likely to be worth more in a later run."),
    },
)
