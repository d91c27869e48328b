"""The expert's reasons in words."""

from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.boards.wording.cards import SUIT_NAMES
from games.boards.wording.sentences import Text
from games.engine.tricks.pack import SUIT_ORDER

_BIDS = {
    "bid-earns": _("Bid %(suit)s."),
    "bid-lesser-evil": _("Bid %(suit)s: passing is likely to cost more."),
    "bid-forced": _("You must play, so bid %(suit)s."),
    "pass-risky": _("Do not bid: you would lose too often."),
    "pass-earns": _("Do not bid: passing promises as much."),
}
# Where hearts are always trumps, the buttons name no suit.
_ONLY_BID = {
    "bid-earns": _("Say “I will play”."),
    "bid-lesser-evil": _(
        "Say “I will play”: it is a risk, but passing is likely to cost you more."
    ),
    "bid-forced": _("You have no choice: say “I will play”."),
    "pass-risky": _("Pass: you would lose too often."),
    "pass-earns": _("Pass: that promises at least as much here."),
}
_ONLY_CHANCE = _("Your chance to win: %(H)s%%.")
_NEEDED = _("To pay, it must be at least 67%%.")


def _chances(lowest: str) -> str:
    """Of the suits that can still be bid, in the order of their buttons."""
    suits = SUIT_ORDER[SUIT_ORDER.index(lowest) :]
    shares = (gettext("%(number)s%%").replace("number", suit) for suit in suits)
    listed = ", ".join(
        f"{SUIT_NAMES[suit]} {share}" for suit, share in zip(suits, shares, strict=True)
    )
    return gettext("Your chance to win: %(chances)s.") % {"chances": listed}


REASONS: dict[str, Text] = {
    **{
        f"{reason}-from-{suit}": format_lazy("{} {} {}", advice, lazy(_chances, str)(suit), _NEEDED)
        for reason, advice in _BIDS.items()
        for suit in SUIT_ORDER
        if reason != "bid-forced" or suit == "D"
    },
    **{
        f"{reason}-only": format_lazy("{} {} {}", advice, _ONLY_CHANCE, _NEEDED)
        for reason, advice in _ONLY_BID.items()
    },
    "lay-void": _(
        "Lay away the %(card)s and the %(other)s: with no %(suit)s left, you can trump that suit."
    ),
    "lay-bank": _(
        "Lay away the %(card)s and the %(other)s: "
        "their %(augen)s card points are then safely yours."
    ),
    "lay-keep-strength": _(
        "Lay away the %(card)s and the %(other)s: that costs you neither a trump nor an ace."
    ),
    "lay-by-search": _(
        "Lay away the %(card)s and the %(other)s: "
        "no pair that was tried did better against the cards that the others may hold."
    ),
    "only-card": _("The %(card)s is the only card that you may play."),
    "decided": _("Play the %(card)s: no card can change the result of this hand any more."),
    "draw-trumps-high": _(
        "Lead the %(card)s: nobody can beat it, and whoever still has a trump must give one up."
    ),
    "draw-trumps": _("Lead the %(card)s to draw trumps: whoever still has one must follow."),
    "lead-sure": _("Lead the %(card)s: the others have no higher card and no trump to take it."),
    "lead-into-void": _(
        "Lead the %(card)s: the soloist has no %(suit)s, and can take the trick only with a trump."
    ),
    "lead-master": _("Lead the %(card)s: nobody else holds a higher card in %(suit)s."),
    "lead-cheap": _("Lead the %(card)s: it risks few card points and costs you no trump."),
    "take-trick": _("Take the trick with the %(card)s: no opponent can beat it any more."),
    "trump-in": _("Trump with the %(card)s: only a higher trump can then take the trick."),
    "take-over": _(
        "Play the %(card)s: it beats the cards so far, so an opponent must go higher or trump."
    ),
    "give-augen": _("Give the %(card)s: the trick is your side's, so its card points are safe."),
    "give-augen-hoping": _(
        "Give the %(card)s: a partner holds the trick, and the card points are worth the risk."
    ),
    "leave-to-partner": _("Play the %(card)s: a partner already has this trick for your side."),
    "spare-augen": _("Play the %(card)s: no card that you may play risks fewer card points."),
    "shed-suit": _("Play the %(card)s: you then have no %(suit)s left to follow with."),
    "by-search": _(
        "Play the %(card)s: no card did better against the cards that the others may hold."
    ),
    "last-take-lead": _("Take this trick with the %(card)s, so that you lead to the last one."),
    "last-keep-lead": _(
        "Take this trick with the %(card)s, so that you choose the suit of the next one."
    ),
    "last-keep-high": _("Play the %(card)s and keep a higher card: only the last trick counts."),
    "last-by-search": _("Play the %(card)s: no card gave a better chance of the last trick."),
}
