from django.utils.translation import gettext_lazy as _

from games.boards.texts import GameTexts, Variant

TEXTS = GameTexts(
    name="Golf",
    goal=_("Clear seven columns, always one rank up or down."),
    emblem=("5C", "6H", "7S"),
    variants={
        "standard": Variant(_("Standard"), _("A queen may go on a king, but an ace may not.")),
        "strict": Variant(_("Strict"), _("No card may go on a king.")),
        "wrap": Variant(_("Round the corner"), _("King and ace are neighbours.")),
    },
    refusals={
        "not-on-top": _("Only the uncovered card of a column can be played."),
        "not-adjacent": _("The %(card)s is not one rank above or below the %(other)s."),
        "nothing-on-king": _("In this variant no card may go on a king."),
        "no-wrap": _("In this variant king and ace are not neighbours."),
    },
    reasons={
        "clears": _("Play the %(card)s: from here you can clear every column in one run."),
        "run": _("Play the %(card)s: the %(other)s can follow it."),
        "uncovers": _("Play the %(card)s: that uncovers the %(other)s."),
        "last-of-column": _("Play the %(card)s: it is the last card of its column."),
        "nothing-fits": _("Draw: no card fits onto the waste."),
        "hold-back": _("Draw: what fits now is likely to be worth more in a later run."),
    },
)
