from django.utils.translation import gettext_lazy as _

from games.boards.training import Exercise, IdeaText, Training
from games.engine.patience.pyramid.rules import PLACES, State


def _position(tip: str, stock: str, waste: str = "", pass_number: int = 1) -> State:
    places = [None if card == "." else card for card in tip.split()]
    pyramid = (*places, *[None] * (PLACES - len(places)))
    return State(pyramid, tuple(stock.split()), tuple(waste.split()), pass_number)


_LESSON = (
    Exercise(
        _position("JD 3S TC 7D QS 9H 5H 2C 8C 4D", "AC 6S 7H"),
        ("5H-8C",),
        _("Two free cards that add up to 13 go together. Tap them one after the other."),
        _("Not yet: a pair lies free in the bottom row."),
        _("A card is free once nothing covers it."),
    ),
    Exercise(
        _position("JD 3S TC 7D QS 9H KH 2C 6C 4D", "AC 6S 7H"),
        ("KH",),
        _("Ace 1, jack 11, queen 12, king 13. Which card goes by itself?"),
        _("Not yet: one card is worth 13 by itself."),
        _("A king needs no partner."),
    ),
    Exercise(
        _position("JD 3S TC 7D QS 9H", "5C AH 2S"),
        ("deal AH-QS",),
        _("No pair is free. Draw a card, and look for its partner."),
        _("Look again: ace and queen make 13."),
        _("The top cards of stock and waste play too. You have three passes."),
    ),
    Exercise(
        _position("9S 4H .", "9D", "4C", 3),
        ("4H-9D 4C-9S", "deal 4H-9D 4C-9S"),
        _("The last pass: clear the pyramid."),
        _("Then the four of hearts has no partner, since it covers the other nine."),
        _("The pyramid is gone: that is a win."),
    ),
)
_IDEAS = {
    "covered-partner": IdeaText(
        _("A partner above or beneath is none"),
        _(
            "The %(needy)s needs the %(other)s. It can never meet the %(bad)s: "
            "one blocks the other."
        ),
    ),
    "last-partner": IdeaText(
        _("Save the last partner"),
        _("The %(other)s is the last partner that the %(needy)s can have."),
    ),
    "count-partners": IdeaText(
        _("Count the partners before you take a pair"),
        _("The %(needy)s needs the %(other)s: the other partners are too few for the pyramid."),
    ),
    "spare-the-stock": IdeaText(
        _("Do not pair the stock with the waste"),
        _("Pairing the %(other)s with the %(other_place)s takes nothing from the pyramid."),
    ),
    "clear-the-way": IdeaText(
        _("Pick the partner that is in the way"),
        _("Take the %(card)s and not the %(other)s, or it blocks the waste or the stock."),
    ),
    "stock-first": IdeaText(
        _("Preferring pairs with the stock"),
        _("This pair clears more of the pyramid than the %(other)s with the %(other_place)s."),
    ),
    "free-the-most": IdeaText(
        _("Free as many cards as you can"),
        _("That frees more cards than the move with the %(other)s: %(high)s instead of %(low)s."),
    ),
    "bottom-up": IdeaText(
        _("Work from the bottom up"),
        _(
            "That clears row %(high)s. The move with the %(other)s only reaches row %(low)s, "
            "where a card blocks less."
        ),
    ),
    "let-it-pass": IdeaText(
        _("Let a pair pass"),
        _("The %(other)s and the %(other_place)s are worth more later, with other partners."),
    ),
    "overlook-the-waste": IdeaText(
        _("Overlooking the waste"),
        _("The %(card)s on the waste should go now, before it is buried."),
    ),
    "only-look-first": IdeaText(
        _("Only looking in the first pass"),
        _("Take the %(card)s with the %(place)s now, and do not wait for the next pass."),
    ),
}
TRAINING = Training(_LESSON, _IDEAS)
