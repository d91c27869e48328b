"""The advisor's reasons in words."""

from django.utils.translation import gettext_lazy as _

from games.wording.sentences import Text

REASONS: dict[str, Text] = {
    "clears": _("Play the %(card)s: from here you can clear every column in one run."),
    "run": _("Play the %(card)s: the %(other)s can follow it."),
    "uncovers": _("Play the %(card)s: that uncovers the %(other)s."),
    "last-of-column": _("Play the %(card)s: it is the last card of its column."),
    "nothing-fits": _("Deal: no card fits onto the waste."),
    "hold-back": _("Deal: what fits now is likely to be worth more in a later run."),
}
