"""What playing a card of TriPeaks does, as far as the player can see."""

from games.engine.cards import FULL_PACK, Card
from games.engine.patience.tripeaks.rules import COVERED_BY, View, fits, free_cards


def without(view: View, card: Card) -> View:
    """After the card, and before any other turns."""
    peaks = tuple(None if one == card else one for one in view.peaks)
    return view._replace(peaks=peaks, waste=(*view.waste, card))


def held_by(view: View, card: Card) -> list[int]:
    """The places on which it lies."""
    at = view.peaks.index(card)
    return [place for place, covers in COVERED_BY.items() if at in covers]


def freed_by(view: View, card: Card) -> list[int]:
    """The places on which it is the last card."""
    return [
        place
        for place in held_by(view, card)
        if all(
            view.peaks[at] in (card, None) and at not in view.face_down for at in COVERED_BY[place]
        )
    ]


def longest_run(view: View, card: Card) -> list[Card]:
    """Of the cards that lie face up."""
    rest = without(view, card)
    following = (longest_run(rest, one) for one in free_cards(rest.peaks) if fits(one, card))
    return [card, *max(following, key=len, default=[])]


def chances_left(view: View, card: Card) -> int:
    """How many cards that it fits on have not reached the waste."""
    return sum(fits(card, one) and one not in view.waste for one in FULL_PACK)
