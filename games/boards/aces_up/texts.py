from django.utils.translation import gettext_lazy as _

from games.boards.texts import GameTexts, Variant

TEXTS = GameTexts(
    name="Aces Up",
    goal=_("Remove cards until only the four aces are left."),
    emblem=("AC", "AD", "AS", "AH"),
    variants={
        "standard": Variant(_("Standard"), _("Any top card may move to an empty pile.")),
        "aces-only": Variant(_("Aces only"), _("Only an ace may move to an empty pile.")),
        "any-pile": Variant(_("Practice"), _("Cards may move to any pile, so you cannot lose.")),
    },
    refusals={
        "ace-stays": _("An ace stays: no card beats it."),
        "no-same-suit": _("The %(card)s stays: no other card of its suit is on top."),
        "no-higher-card": _("The %(card)s stays: only the lower card of a suit goes."),
        "same-pile": _("The card is already on that pile."),
        "pile-not-empty": _("Pile %(pile)s is not empty. Cards only move to an empty pile."),
        "aces-only": _("In this variant only an ace may move to an empty pile."),
    },
    reasons={
        "remove": _("Remove the %(card)s: the %(other)s beats it."),
        "shift-uncovers": _(
            "Move the %(card)s to pile %(pile)s: that uncovers the %(other)s and allows a removal."
        ),
        "shift-digs": _(
            "Move the %(card)s to pile %(pile)s: further moves then uncover a removal."
        ),
        "shift-ace": _("Move the %(card)s to pile %(pile)s: there it blocks no other card."),
        "shift-frees": _(
            "Move the %(card)s to pile %(pile)s: that leaves the best position for the next deal."
        ),
        "nothing-to-remove": _("Deal: no card can be removed."),
        "shift-useless": _("Deal: no card can be removed, and no move improves your chance."),
    },
)
