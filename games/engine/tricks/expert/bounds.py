"""Augen that a side is sure to take, found without a search. They end most branches early."""

from games.engine.bits import has, highest, only, size
from games.engine.compiled import compiled, kernel
from games.engine.tricks.expert.masks import (
    CARD_AUGEN,
    NO_TRUMP,
    SUIT_SIZE,
    Ints,
    in_suit,
    of_height,
)


@compiled
def _cheapest_augen(hand: int, cards: int) -> int:
    """The least that this many cards of a hand can count."""
    total = 0
    for height in range(SUIT_SIZE):
        taken = min(cards, size(of_height(hand, height)))
        total, cards = total + taken * CARD_AUGEN[height], cards - taken
    return total


@compiled
def _safe_trumps(own: int, hostile: int) -> tuple[int, int]:
    """How many trumps, worth how much, survive if each hostile one catches the best it can."""
    count = total = threats = 0
    trumps = own | hostile
    while trumps & own:
        card = highest(trumps)
        trumps ^= only(card)
        if not has(own, card):
            threats += 1
        elif threats:
            threats -= 1
        else:
            count, total = count + 1, total + CARD_AUGEN[card]
    return count, total


@compiled
def _masters(own: int, hostile: int, longest: int) -> tuple[int, int]:
    """How many cards of one suit, worth how much, win when they are led from the top.

    `longest` is the most cards that one opponent holds of the suit.
    """
    count = total = 0
    while own and (own > hostile or count >= longest):
        count, total = count + 1, total + CARD_AUGEN[highest(own)]
        own ^= only(highest(own))
    return count, total


@kernel
def sure_for_soloist(hands: Ints, soloist: int, trump: int, leads: bool) -> int:
    """`leads` says that the soloist leads the next trick.

    A defender who holds more cards than the soloist still has to give one to the soloist's trick.
    """
    own, hostile = hands[soloist], 0
    for seat in range(len(hands)):
        if seat != soloist:
            hostile |= hands[seat]
    tricks, total = _safe_trumps(in_suit(own, trump), in_suit(hostile, trump))
    if leads:
        cashed = cashed_total = 0
        # Trumps come first: the side suits count only once no defender has a trump left.
        for step in range(NO_TRUMP):
            suit, longest = (trump + step) % NO_TRUMP, 0
            for seat in range(len(hands)):
                if seat != soloist:
                    longest = max(longest, size(in_suit(hands[seat], suit)))
            count, worth = _masters(in_suit(own, suit), in_suit(hostile, suit), longest)
            cashed, cashed_total = cashed + count, cashed_total + worth
            if suit == trump and count < longest:
                break
        if cashed >= tricks:
            tricks, total = cashed, cashed_total
    for seat in range(len(hands)):
        if seat != soloist:
            total += _cheapest_augen(hands[seat], tricks + size(hands[seat]) - size(own))
    return total


@kernel
def sure_for_defenders(hands: Ints, soloist: int, trump: int) -> int:
    """Between two tricks."""
    tricks = total = 0
    for seat in range(len(hands)):
        if seat != soloist:
            count, worth = _safe_trumps(in_suit(hands[seat], trump), in_suit(hands[soloist], trump))
            tricks, total = max(tricks, count), total + worth
    return total + _cheapest_augen(hands[soloist], tricks)
