from django.utils.translation import gettext_lazy as _

from games.boards.texts import GameTexts, Variant

TEXTS = GameTexts(
    name="Pyramid",
    goal=_("Take the pyramid apart in pairs that add up to 13."),
    emblem=("6S", "7D"),
    variants={
        "standard": Variant(_("Standard"), _("Three passes through the stock.")),
        "one-pass": Variant(_("One pass"), _("The waste is never turned over.")),
    },
    refusals={
        "same-card": _("A pair needs two different cards."),
        "not-available": _("That card is neither free nor on top of the stock or the waste."),
        "covered": _("The %(card)s is not free until both cards that cover it are gone."),
        "covers-partner": _("A card cannot pair with one that it covers."),
        "needs-partner": _("Only a king goes alone. The %(card)s needs a card worth %(value)s."),
        "not-thirteen": _("The %(card)s and the %(other)s add up to %(value)s, not 13."),
        "last-pass": _("That was the last pass: the waste is not turned over again."),
    },
)
