from django.utils.translation import gettext_lazy as _

from games.boards.texts import GameTexts, Variant
from games.boards.tricks.hints import REASONS

_VARIANTS = {
    "standard": Variant(_("Standard"), _("If all pass, the last trick wins.")),
    "redeal": Variant(_("Redeal"), _("If all pass, the cards are dealt again.")),
    "short-pack": Variant(_("Short pack"), _("Three players use 20 cards instead of 26.")),
    "forced": Variant(_("Forehand must play"), _("If all pass, Forehand must play.")),
    "redeal-short-pack": Variant(
        _("Redeal, short pack"),
        _("If all pass, the cards are dealt again. Three players use 20 cards."),
    ),
    "forced-short-pack": Variant(
        _("Forehand must play, short pack"),
        _("If all pass, Forehand must play. Three players use 20 cards."),
    ),
}
_REFUSALS = {
    "round-over": _("This hand is already over."),
    "bid-first": _("The bidding is still going on: bid or pass."),
    "bidding-over": _("The bidding is over."),
    "must-play": _("All have passed, so as Forehand you must play."),
    "bid-too-low": _("Your bid must outrank %(suit)s."),
    "hearts-only": _("In Herzblatt, hearts are always trumps."),
    "lay-away-two": _("The soloist lays away exactly two cards."),
    "one-card": _("Play exactly one card."),
    "not-held": _("You do not hold that card."),
    "must-follow": _("You must follow %(suit)s."),
    "must-trump": _("You cannot follow suit, so you must trump with %(suit)s."),
    "must-beat": _("A trump was led: you must beat the highest trump in the trick."),
    "hand-not-over": _("This hand is not over yet."),
    "match-over": _("This match is over."),
    "no-undo": _("A hand that scores has no undo."),
    "only-undo": _("A practice hand has undo, but no redo or restart."),
    "not-decided": _("The cards can still change the stakes, so play on."),
    "expired": _("This match is no longer stored. You can start a new one."),
    "bad-seat": _("There is no seat “%(text)s”; the seats here run from 0 to %(limit)s."),
    "not-your-turn": _("It is not your turn."),
}

SOLO_TEXTS = GameTexts(
    name="Solo",
    goal=_("Name trumps and take 66 card points, alone against the rest."),
    emblem=("KC", "TC", "AC"),
    variants=_VARIANTS,
    refusals=_REFUSALS,
    reasons=REASONS,
)
HERZBLATT_TEXTS = GameTexts(
    name="Herzblatt",
    goal=_("Hearts are trumps. Do you dare to play alone for 66 card points?"),
    emblem=("JH", "QH", "KH"),
    # With one trump suit, the larger the table, the fewer hands are worth a game.
    suggested_seats=3,
    variants=_VARIANTS,
    refusals=_REFUSALS,
    reasons=REASONS,
)
