from django.utils.translation import gettext_lazy as _

from games.boards.training import Exercise, IdeaText, Training
from games.engine.patience.golf.rules import State


def _position(columns: str, waste: str, stock: str = "5C TD 3H") -> State:
    laid_out = tuple(tuple(column.split()) for column in columns.split(","))
    return State(laid_out, (waste,), tuple(stock.split()))


_LESSON = (
    Exercise(
        _position("2S JD, 6H 4C, KC 8H, 9D 2D, 3S QS, JH AD, 5D KH", "7C"),
        ("8H",),
        _("A seven lies on the waste. Tap a card that is one rank higher or lower."),
        _("A card fits, so save the stock for later."),
        _("Only the rank counts, never the suit."),
    ),
    Exercise(
        _position("2S JD, 6H 4C, 8H, 9D 7D, 3S 9S, JH AD, 5D KH", "KC"),
        ("deal",),
        _("Only a queen fits on a king, and there is none. Turn a new card."),
        _("Tap the stock."),
        _("The stock is gone through only once, so every card of it is precious."),
    ),
    Exercise(
        _position("KS 6D, 2C TH, AC 8S, KD 9C, 3S 3D, 4H QS, AH KH", "7C"),
        ("8S 9C TH",),
        _("The six and the eight both fit. Play the longer run, to its end."),
        _("That ends the run too soon. Look which card has a successor."),
        _("Three cards without touching the stock: long runs win rounds."),
    ),
    Exercise(
        _position(", 6S 5H, , , 5D, , ", "4S", ""),
        ("5H 6S 5D",),
        _("The stock is empty. Clear the last three cards."),
        _("Then a card stays behind. Begin with the five that covers a card."),
        _("All columns are empty: that is a win."),
    ),
)
_IDEAS = {
    "save-twos-and-queens": IdeaText(
        _("Save scarce twos and queens"), _("You still need the %(other)s to reach the %(needy)s.")
    ),
    "stop-early": IdeaText(
        _("Leave a card that fits"),
        _("The %(other)s fits now, but is worth more later, as a bridge to the %(needy)s."),
    ),
    "ends-first": IdeaText(
        _("Play aces and kings as soon as you can"),
        _("The %(card)s has only one neighbouring rank, so it goes before the %(other)s."),
    ),
    "longest-run": IdeaText(
        _("Look for the longest run"),
        _("The %(card)s begins a chain of %(high)s cards, the %(other)s only one of %(low)s."),
    ),
    "tall-columns": IdeaText(
        _("Take from the tallest column"),
        _(
            "The column of the %(card)s still has %(high)s cards, that of the %(other)s only "
            "%(low)s."
        ),
    ),
    "short-columns": IdeaText(
        _("Emptying columns"),
        _(
            "The %(card)s uncovers a card. The %(other)s only empties a column, which earns "
            "nothing."
        ),
    ),
    "ends-last": IdeaText(
        _("Avoiding aces and kings"),
        _("The %(card)s has to go too, and fits more seldom than the %(other)s."),
    ),
    "scarce-first": IdeaText(
        _("Take the card that is hard to reach"),
        _("%(high)s cards can still carry the %(other)s, but only %(low)s the %(card)s."),
    ),
    "dig-for-the-stock": IdeaText(
        _("Uncover what the stock can take"),
        _(
            "That uncovers the %(good)s, which fits %(high)s cards of the stock. The %(bad)s "
            "fits %(low)s."
        ),
    ),
    "wait-for-runs": IdeaText(
        _("Playing only runs"),
        _("Take the %(card)s on its own too: the stock is too short to wait for better."),
    ),
    "take-the-run": IdeaText(
        _("Drawing too early"),
        _("The %(card)s begins a chain of %(high)s cards, which drawing would give away."),
    ),
}
TRAINING = Training(_LESSON, _IDEAS)
