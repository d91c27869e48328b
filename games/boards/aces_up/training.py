from django.utils.translation import gettext_lazy as _

from games.boards.training import Exercise, IdeaText, Training
from games.engine.patience.aces_up.rules import State


def _position(piles: str, stock: str = "5C TD 3H JS") -> State:
    return State(tuple(tuple(pile.split()) for pile in piles.split(",")), tuple(stock.split()))


_LESSON = (
    Exercise(
        _position("7S, KS, 5H, 9D"),
        ("7S",),
        _("Two spades lie on top. Tap the lower one to remove it."),
        _("Not yet: new cards would bury the two spades."),
        _("A higher card of the same suit removes a lower one. The ace is highest."),
    ),
    Exercise(
        _position("KS, 4D, 8H, AC"),
        ("deal",),
        _("Four suits, so nothing can be removed. Deal four new cards."),
        _("Tap the stock."),
        _("Each pile gets a card, and only the top ones count."),
    ),
    Exercise(
        _position("4H AS, QH, , 6C 9D"),
        ("AS-3 4H",),
        _(
            "A top card may move to an empty pile. Uncover a card that you can remove, "
            "and remove it."
        ),
        _("That removes nothing. Which buried card has the suit of a top card?"),
        _("Empty piles are the key: use them to bring two cards of a suit to the top."),
    ),
    Exercise(
        _position("AS, 8D AH, AC AD, 6S", ""),
        ("6S AH-4 8D",),
        _("The stock is empty. Remove everything but the four aces."),
        _("Then the eight stays buried. Move the card that lies on it."),
        _("Only the aces are left: that is a win."),
    ),
)
_IDEAS = {
    "hold-back": IdeaText(
        _("Hold a removal back"),
        _(
            "Leave the %(other)s: it may still beat a lower card of its suit that is yet to "
            "be dealt."
        ),
    ),
    "resist-the-bait": IdeaText(
        _("Resist the bait"),
        _(
            "Moving the %(other)s removes as many cards, but moving the %(card)s wins you "
            "more empty piles."
        ),
    ),
    "chain-reaction": IdeaText(
        _("Start a chain reaction"),
        _(
            "Under the %(card)s lies the %(good)s. That clears other piles too, until one is "
            "empty again."
        ),
    ),
    "swap-the-gap": IdeaText(
        _("Trade one gap for another"),
        _(
            "Once the %(card)s has moved, a whole pile can go. With the %(other)s you lose "
            "the empty pile."
        ),
    ),
    "aces-last": IdeaText(
        _("Aces last"),
        _("The %(other)s would fill the empty pile for good. After the %(card)s you get one back."),
    ),
    "borrow-the-gap": IdeaText(
        _("Only borrow the gap"),
        _("The %(card)s only borrows the empty pile: you can remove it right afterwards."),
    ),
    "watch-suits": IdeaText(
        _("Watch which suits lie on top"),
        _(
            "Under the %(card)s lies the %(good)s, whose suit is on top already. That of the "
            "%(bad)s is not."
        ),
    ),
    "keep-gap": IdeaText(
        _("Keep an empty pile open as long as you can"),
        _("The empty pile is worth more if you deal into it than if the %(other)s fills it."),
    ),
    "dig-beatable": IdeaText(
        _("Dig where the top card can still be beaten"),
        _(
            "Nothing in the stock can beat the %(card)s, so move it. The %(other)s can still "
            "be beaten."
        ),
    ),
    "move-highest": IdeaText(
        _("If in doubt, move the highest card"),
        _("The %(card)s is higher than the %(other)s, and does least harm at the foot of a pile."),
    ),
    "uncover-high": IdeaText(
        _("Uncovering high cards too early"),
        _("Dig for the %(good)s: it is lower than the %(bad)s, and so easier to remove."),
    ),
    "refill-at-once": IdeaText(
        _("Refilling an empty pile at once"),
        _(
            "Remove the %(card)s first. Only then do you see whether the %(other)s should "
            "have the empty pile."
        ),
    ),
    "deal-early": IdeaText(
        _("Dealing too early"),
        _("Use the empty pile before you deal: the %(card)s blocks the %(good)s."),
    ),
    "remove-all": IdeaText(
        _("Remove all you can before you deal"),
        _("The %(card)s can go now. The next deal would bury it."),
    ),
}
TRAINING = Training(_LESSON, _IDEAS)
