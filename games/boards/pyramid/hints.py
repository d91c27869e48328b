"""The advisor's reasons in words."""

from django.utils.translation import gettext_lazy as _

from games.wording.sentences import Text

REASONS: dict[str, Text] = {
    "king": _("Remove the %(card)s: a king needs no partner, so this never hurts."),
    "pair-wins": _("Pair the %(card)s with the %(other)s: the pyramid can then be cleared."),
    "pair-promises": _(
        "Pair the %(card)s with the %(other)s: "
        "no move did better against the orders that the stock may have."
    ),
    "pair-anyway": _(
        "Pair the %(card)s with the %(other)s: no win is in sight, but two more cards go."
    ),
    "no-pair": _("Deal: no two available cards add up to 13."),
    "turn-over": _("Turn the waste over: no two available cards add up to 13."),
    "hold-back": _("Deal: taking a pair now is likely to lower your chance to clear the pyramid."),
    "deal-wins": _("Deal: the pyramid can be cleared if you take no pair now."),
}
