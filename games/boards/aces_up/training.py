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
        _("After the deal, this card may still beat a lower one of its suit."),
    ),
    "resist-the-bait": IdeaText(
        _("Resist the bait"), _("Another move removes cards too, but leaves you no empty pile.")
    ),
    "chain-reaction": IdeaText(
        _("Start a chain reaction"),
        _("What you uncover clears other piles too, until one is empty again."),
    ),
    "swap-the-gap": IdeaText(
        _("Trade one gap for another"), _("Move the card under which the whole pile can go.")
    ),
    "aces-last": IdeaText(
        _("Aces last"),
        _("An ace fills the empty pile for good. First use it for a card that goes again."),
    ),
    "borrow-the-gap": IdeaText(
        _("Only borrow the gap"),
        _("Move the card that lies on a higher one of its suit: it goes again."),
    ),
    "watch-suits": IdeaText(
        _("Watch which suits lie on top"),
        _("Move the card that hides a suit which already lies on top."),
    ),
    "keep-gap": IdeaText(
        _("Keep an empty pile open as long as you can"),
        _("Here the empty pile is worth more if you deal into it."),
    ),
    "dig-beatable": IdeaText(
        _("Dig where the top card can still be beaten"),
        _("That old advice fails here: move the card that nothing in the stock can beat."),
    ),
    "move-highest": IdeaText(
        _("If in doubt, move the highest card"),
        _("The high card does no harm at the foot of a pile."),
    ),
    "uncover-high": IdeaText(
        _("Uncovering high cards too early"),
        _("Dig for the low card first, since it is easier to remove."),
    ),
    "refill-at-once": IdeaText(
        _("Refilling an empty pile at once"),
        _("Remove first: only then do you see what the empty pile is needed for."),
    ),
    "deal-early": IdeaText(_("Dealing too early"), _("Use the empty pile before you deal.")),
    "remove-all": IdeaText(
        _("Remove all you can before you deal"),
        _("What you leave lying is buried by the next deal."),
    ),
}
TRAINING = Training(_LESSON, _IDEAS)
