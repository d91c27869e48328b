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
    reasons={
        "king": _("Remove the %(card)s: a king needs no partner, so this never hurts."),
        "pair-wins": _("Pair the %(card)s with the %(other)s: the pyramid can then be cleared."),
        "pair-promises": _(
            "Pair the %(card)s with the %(other)s: "
            "no move did better against the orders that the stock may have."
        ),
        "pair-anyway": _(
            "Pair the %(card)s with the %(other)s: no win is in sight, but two more cards go."
        ),
        "no-pair": _("Draw: no two available cards add up to 13."),
        "turn-over": _("Turn the waste over: no two available cards add up to 13."),
        "hold-back": _(
            "Draw: taking a pair now is likely to lower your chance to clear the pyramid."
        ),
        "deal-wins": _("Draw: the pyramid can be cleared if you take no pair now."),
    },
)
