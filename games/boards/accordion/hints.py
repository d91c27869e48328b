"""The advisor's reasons in words."""

from django.utils.translation import gettext_lazy as _

from games.wording.sentences import Text

REASONS: dict[str, Text] = {
    "fold-wins": _("Put the %(card)s onto the %(other)s: the row can then be folded to one pile."),
    "fold-open": _(
        "Put the %(card)s onto the %(other)s: no win was found, but this keeps the most moves open."
    ),
    "fold-lost": _(
        "Put the %(card)s onto the %(other)s: "
        "the round cannot be won any more, but this keeps the most moves open."
    ),
}
