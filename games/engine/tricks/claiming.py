"""When a player on lead can see that every remaining trick is theirs."""

from games.engine.cards import SUITS, Deck, without
from games.engine.tricks.knowledge import is_master, ruled_out, unseen_cards
from games.engine.tricks.pack import sorted_hand
from games.engine.tricks.rules import TrickRules, of_suit
from games.engine.tricks.state import View


def can_claim(rules: TrickRules, view: View) -> bool:
    """Whether leading trumps first, and each suit from the top, wins however the cards lie."""
    course = view.course
    if course.phase != "playing" or course.turn != view.seat or course.trick.cards:
        return False
    unseen = unseen_cards(rules, view)
    return all(
        _beats_any_hand_from(without(unseen, *lacking), view)
        for seat, lacking in enumerate(ruled_out(rules, course))
        if seat != view.seat
    )


def _beats_any_hand_from(possible: Deck, view: View) -> bool:
    for suit in SUITS:
        own, theirs = sorted_hand(of_suit(view.hand, suit)), of_suit(possible, suit)
        longest = min(len(theirs), len(view.hand))
        if suit == view.course.trump and len(own) < longest:
            return False
        # They must follow suit, so after that many leads they have none left.
        if not all(is_master(card, theirs) for card in own[:longest]):
            return False
    return True
