"""The exact search of a hand with all cards open: can one seat reach a goal against the rest?

With trumps the goal is a number of Augen. Without trumps it is the last trick, which then counts
1 while every card counts 0. A yes-or-no question prunes far more than a search for the best score.
"""

from typing import NamedTuple

import numpy as np

from games.engine.compiled import compiled, kernel
from games.engine.tricks.expert.bounds import sure_for_defenders, sure_for_soloist
from games.engine.tricks.expert.masks import (
    CARD_AUGEN,
    NO_TRUMP,
    Ints,
    above,
    but_lowest,
    has,
    height,
    highest,
    in_suit,
    lowest,
    only,
    size,
    suit,
)


class Contract(NamedTuple):
    soloist: int
    trump: int
    must_trump: bool
    must_beat: bool


_MAX_PLIES = 33
_NO_CARD = -1
_NO, _YES, _OPEN = 0, 1, 2

# The columns of the stack. It stands in for recursion, which Numba cannot cache reliably.
_SEAT, _LED, _BEST, _HOLDER, _POT, _NEED, _LEFT, _UNTRIED, _TRIED, _KILLER, _COLUMNS = range(11)

_MEMO_BITS = 16
_KEY, _AT_LEAST, _AT_MOST = range(3)


def new_memo() -> Ints:
    """Bounds on what the soloist can still take, for positions between two tricks."""
    return np.zeros((1 << _MEMO_BITS, 3), np.int64)


@compiled
def _memo_key(live: int, leader: int, stamp: int) -> int:
    return (stamp * 8 + leader) << 32 | live


@compiled
def _memo_row(key: int) -> int:
    # Unsigned, since Numba lets the optimiser assume that signed products never overflow.
    spread = np.uint64(key) * np.uint64(0x2545F4914F6CDD1D)
    return int(np.int64(spread >> np.uint64(64 - _MEMO_BITS)))


@compiled
def _worth(card: int, trump: int) -> int:
    return 0 if trump == NO_TRUMP else int(CARD_AUGEN[card])


@compiled
def _beats(card: int, best: int, trump: int) -> bool:
    return card > best if suit(card) == suit(best) else suit(card) == trump


@compiled
def _playable(hand: int, led: int, best: int, contract: Contract) -> int:
    following = in_suit(hand, led)
    if following:
        if contract.must_beat and led == contract.trump:
            return above(following, best) or following
        return following
    if contract.must_trump:
        return in_suit(hand, contract.trump) or hand
    return hand


@compiled
def _distinct(cards: int, live: int, trump: int) -> int:
    """Keeps one of each run of cards that are worth the same and have no live card between."""
    kept = rest = cards
    while rest:
        card, rest = lowest(rest), but_lowest(rest)
        higher = above(live, card)
        if higher:
            neighbour = lowest(higher)
            if has(cards, neighbour) and _worth(neighbour, trump) == _worth(card, trump):
                kept ^= only(card)
    return kept


@kernel
def _is_safe(hands: Ints, seat: int, place: int, led: int, best: int, trump: int) -> bool:
    """Whether no seat from `seat` on, which plays at `place` in the trick, can beat `best`."""
    for _ in range(place, len(hands)):
        answers = in_suit(hands[seat], led) or in_suit(hands[seat], trump)
        if answers and _beats(highest(answers), best, trump):
            return False
        seat = seat + 1 if seat + 1 < len(hands) else 0
    return True


@kernel
def _most_promising(
    cards: int,
    hands: Ints,
    seat: int,
    place: int,
    led: int,
    best: int,
    holder: int,
    contract: Contract,
) -> int:
    """The card to try first: rich if its side then takes the trick, else cheap."""
    seats, trump = len(hands), contract.trump
    draws_trumps = False
    if place == 0 and seat == contract.soloist:
        for other in range(seats):
            draws_trumps |= other != seat and in_suit(hands[other], trump) != 0
    choice, top_score = _NO_CARD, -1000
    while cards:
        card, cards = lowest(cards), but_lowest(cards)
        trick_suit = led if place else suit(card)
        top, taker = best, holder
        if place == 0 or _beats(card, best, trump):
            top, taker = card, seat
        other = seat
        for _ in range(place + 1, seats):
            other = other + 1 if other + 1 < seats else 0
            answers = in_suit(hands[other], trick_suit) or in_suit(hands[other], trump)
            if answers and _beats(highest(answers), top, trump):
                top, taker = highest(answers), other
        score = -2 * _worth(card, trump) - height(card)
        if (taker == contract.soloist) == (seat == contract.soloist):
            score = 100 + 2 * _worth(card, trump) - height(card)
        if suit(card) == trump:
            score += 30 if draws_trumps else -30
        if score > top_score:
            choice, top_score = card, score
    return choice


@compiled
def reaches(
    hands: Ints,
    contract: Contract,
    leader: int,
    opening: Ints,
    need: int,
    memo: Ints,
    stamp: int,
    limit: int,
) -> tuple[bool, int]:
    """Whether the soloist can take `need` more against best defence, and the nodes visited.

    `hands` are as at the start of the trick, which begins with the cards in `opening`.
    Calls may share a `stamp` (above 0) only if they share the hands and the contract.
    With more nodes than `limit` the search was cut off, and its answer means nothing.
    """
    hands = hands.copy()
    seats, soloist, trump = len(hands), contract.soloist, contract.trump
    live = 0
    for seat in range(seats):
        live |= hands[seat]
    left = 1 if trump == NO_TRUMP else 0
    for card in range(len(CARD_AUGEN)):
        if has(live, card):
            left += _worth(card, trump)

    stack = np.zeros((_MAX_PLIES, _COLUMNS), np.int64)
    seat, led, best, holder, pot = leader, 0, _NO_CARD, leader, 0
    ply = place = nodes = 0
    while True:
        # A new position: settle it from what is known, or list its cards.
        nodes += 1
        if nodes > limit:
            return False, nodes
        verdict = _OPEN
        if place == 0:
            key = _memo_key(live, seat, stamp)
            row = _memo_row(key)
            known = ply >= len(opening) and memo[row, _KEY] == key
            if need <= (memo[row, _AT_LEAST] if known else 0):
                verdict = _YES
            elif need > (memo[row, _AT_MOST] if known else left):
                verdict = _NO
            elif trump != NO_TRUMP and ply >= len(opening):
                if need <= sure_for_soloist(hands, soloist, trump, seat == soloist):
                    verdict = _YES
                elif need > left - sure_for_defenders(hands, soloist, trump):
                    verdict = _NO
        elif trump != NO_TRUMP and holder == soloist:
            # This spares trying every set of cards that the defenders could throw in.
            safe = _is_safe(hands, seat, place, led, best, trump)
            if safe and need <= pot + sure_for_soloist(hands, soloist, trump, True):
                verdict = _YES
        elif trump != NO_TRUMP and size(hands[soloist]) < size(hands[seat]) and need > left - pot:
            verdict = _NO
        untried = 0
        if verdict == _OPEN:
            if ply < len(opening):
                untried = only(opening[ply])
            elif place == 0:
                untried = _distinct(hands[seat], live, trump)
            else:
                allowed = _playable(hands[seat], led, best, contract)
                untried = _distinct(allowed, live | only(best), trump)

        # Back up to the nearest position whose seat has not got its way and has a card to try.
        while verdict != _OPEN:
            if ply == 0:
                return verdict == _YES, nodes
            ply -= 1
            place = place - 1 if place else seats - 1
            seat, untried, card = stack[ply, _SEAT], stack[ply, _UNTRIED], stack[ply, _TRIED]
            hands[seat] ^= only(card)
            live ^= only(card)
            need, left = stack[ply, _NEED], stack[ply, _LEFT]
            got_its_way = (verdict == _YES) == (seat == soloist)
            if got_its_way and place == 0:
                stack[ply, _KILLER] = stack[ply, _KILLER] & ~hands[seat] | only(card)
            if untried and not got_its_way:
                verdict = _OPEN
                led, best = stack[ply, _LED], stack[ply, _BEST]
                holder, pot = stack[ply, _HOLDER], stack[ply, _POT]
            elif place == 0 and ply >= len(opening):
                key = _memo_key(live, seat, stamp)
                row = _memo_row(key)
                if memo[row, _KEY] != key:
                    memo[row, _KEY], memo[row, _AT_LEAST], memo[row, _AT_MOST] = key, 0, left
                if verdict == _YES:
                    memo[row, _AT_LEAST] = need
                else:
                    memo[row, _AT_MOST] = need - 1

        # Play the next card.
        card = lowest(untried)
        if untried & stack[ply, _KILLER]:
            # The lead that last worked in this trick mostly works again.
            card = lowest(untried & stack[ply, _KILLER])
        elif but_lowest(untried):
            card = _most_promising(untried, hands, seat, place, led, best, holder, contract)
        stack[ply, _SEAT], stack[ply, _TRIED] = seat, card
        stack[ply, _UNTRIED] = untried ^ only(card)
        stack[ply, _LED], stack[ply, _BEST] = led, best
        stack[ply, _HOLDER], stack[ply, _POT] = holder, pot
        stack[ply, _NEED], stack[ply, _LEFT] = need, left
        hands[seat] ^= only(card)
        live ^= only(card)
        if place == 0:
            led, best, holder, pot = suit(card), card, seat, 0
        elif _beats(card, best, trump):
            best, holder = card, seat
        pot += _worth(card, trump)
        ply, place = ply + 1, place + 1
        seat = seat + 1 if seat + 1 < seats else 0
        if place == seats:
            if trump == NO_TRUMP and not live:
                pot = 1
            left -= pot
            if holder == soloist:
                need -= pot
            seat, place = holder, 0
