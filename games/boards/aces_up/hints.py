"""The advisor's reasons in words."""

from django.utils.translation import gettext_lazy as _

from games.wording.sentences import Text

REASONS: dict[str, Text] = {
    "remove": _("Remove the %(card)s: the %(other)s beats it."),
    "shift-uncovers": _(
        "Move the %(card)s to pile %(pile)s: that uncovers the %(other)s and allows a removal."
    ),
    "shift-digs": _("Move the %(card)s to pile %(pile)s: further moves then uncover a removal."),
    "shift-ace": _("Move the %(card)s to pile %(pile)s: there it blocks no other card."),
    "shift-frees": _(
        "Move the %(card)s to pile %(pile)s: that leaves the best position for the next deal."
    ),
    "nothing-to-remove": _("Deal: no card can be removed."),
    "shift-useless": _("Deal: no card can be removed, and no move improves your chance."),
}
