from django.utils.translation import gettext_lazy as _

from games.boards.texts import GameTexts, Variant

TEXTS = GameTexts(
    name="Accordion",
    left_over=lambda left: _("%(piles)s piles left") % {"piles": left + 1},
    goal=_("Fold a row of 52 cards into a single pile."),
    emblem=("9H", "9C", "QC"),
    variants={
        "standard": Variant(_("Standard"), _("All 52 cards lie face up from the start.")),
    },
    refusals={
        "out-of-reach": _("A pile only goes onto the first or the third pile to its left."),
        "no-match": _("The %(card)s and the %(other)s share neither suit nor rank."),
    },
    reasons={
        "fold-wins": _(
            "Put the %(card)s onto the %(other)s: the row can then be folded to one pile."
        ),
        "fold-open": _(
            "Put the %(card)s onto the %(other)s: "
            "no win was found, but this keeps the most moves open."
        ),
        "fold-lost": _(
            "Put the %(card)s onto the %(other)s: "
            "the round cannot be won any more, but this keeps the most moves open."
        ),
    },
)
