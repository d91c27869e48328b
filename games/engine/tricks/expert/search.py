"""The exact search of a hand with all cards open: can one seat reach a goal against the rest?

With trumps the goal is a number of Augen. Without trumps it is the last trick, which then counts
1 while every card counts 0. A yes-or-no question prunes far more than a search for the best score.
"""

import numpy as np

from games.engine.bits import but_lowest, has, highest, lowest, only, size
from games.engine.compiled import compiled, kernel
from games.engine.tricks.expert.bounds import sure_for_defenders, sure_for_soloist
from games.engine.tricks.expert.masks import (
    CARD_AUGEN,
    NO_TRUMP,
    Ints,
    above,
    augen_in,
    height,
    in_suit,
    suit,
)
from games.engine.tricks.expert.trick import (
    NO_CARD,
    NOBODY,
    Contract,
    Turn,
    after_card,
    beats,
    options,
)

_MAX_PLIES = 33
_NO, _YES, _OPEN = 0, 1, 2

# The columns of the stack. It stands in for recursion, which Numba cannot cache reliably.
_SEAT, _PLACE, _LED, _BEST, _HOLDER, _POT = range(6)
_NEED, _LEFT, _UNTRIED, _TRIED, _KILLER, _COLUMNS = range(6, 12)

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
        if answers and beats(highest(answers), best, trump):
            return False
        seat = seat + 1 if seat + 1 < len(hands) else 0
    return True


@kernel
def _most_promising(cards: int, hands: Ints, turn: Turn, contract: Contract) -> int:
    """The card to try first: rich if its side then takes the trick, else cheap."""
    seat, place, led, best, holder, _ = turn
    seats, trump = len(hands), contract.trump
    draws_trumps = False
    if place == 0 and seat == contract.soloist:
        for other in range(seats):
            draws_trumps |= other != seat and in_suit(hands[other], trump) != 0
    choice, top_score = NO_CARD, -1000
    while cards:
        card, cards = lowest(cards), but_lowest(cards)
        trick_suit = led if place else suit(card)
        top, taker = best, holder
        if place == 0 or beats(card, best, trump):
            top, taker = card, seat
        other = seat
        for _ in range(place + 1, seats):
            other = other + 1 if other + 1 < seats else 0
            answers = in_suit(hands[other], trick_suit) or in_suit(hands[other], trump)
            if answers and beats(highest(answers), top, trump):
                top, taker = highest(answers), other
        score = -2 * _worth(card, trump) - height(card)
        if (taker == contract.soloist) == (seat == contract.soloist):
            score = 100 + 2 * _worth(card, trump) - height(card)
        if suit(card) == trump:
            score += 30 if draws_trumps else -30
        if score > top_score:
            choice, top_score = card, score
    return choice


@kernel
def _verdict_between_tricks(
    hands: Ints, contract: Contract, leader: int, need: int, left: int, memo: Ints, key: int
) -> int:
    """From the memo, or from the Augen that either side is sure to take."""
    soloist, trump, row = contract.soloist, contract.trump, _memo_row(key)
    known = memo[row, _KEY] == key
    if need <= (memo[row, _AT_LEAST] if known else 0):
        return _YES
    if need > (memo[row, _AT_MOST] if known else left):
        return _NO
    if trump != NO_TRUMP:
        if need <= sure_for_soloist(hands, soloist, trump, leader == soloist):
            return _YES
        if need > left - sure_for_defenders(hands, soloist, trump):
            return _NO
    return _OPEN


@kernel
def _verdict_within_trick(hands: Ints, contract: Contract, turn: Turn, need: int, left: int) -> int:
    """Spares trying every set of cards that could be thrown into a trick whose side is known."""
    soloist, trump = contract.soloist, contract.trump
    if trump == NO_TRUMP:
        return _OPEN
    if turn.holder == soloist:
        safe = _is_safe(hands, turn.seat, turn.place, turn.led, turn.best, trump)
        enough = safe and need <= turn.pot + sure_for_soloist(hands, soloist, trump, True)
        return _YES if enough else _OPEN
    soloist_has_played = size(hands[soloist]) < size(hands[turn.seat])
    return _NO if soloist_has_played and need > left - turn.pot else _OPEN


@kernel
def _remember(memo: Ints, key: int, verdict: int, need: int, left: int) -> None:
    row = _memo_row(key)
    if memo[row, _KEY] != key:
        memo[row, _KEY], memo[row, _AT_LEAST], memo[row, _AT_MOST] = key, 0, left
    if verdict == _YES:
        memo[row, _AT_LEAST] = need
    else:
        memo[row, _AT_MOST] = need - 1


@kernel
def _next_card(untried: int, killers: int, hands: Ints, turn: Turn, contract: Contract) -> int:
    if untried & killers:
        # The lead that last worked in this trick mostly works again.
        return lowest(untried & killers)
    return (
        _most_promising(untried, hands, turn, contract) if but_lowest(untried) else lowest(untried)
    )


@kernel
def _push(frame: Ints, turn: Turn, need: int, left: int) -> None:
    frame[_SEAT], frame[_PLACE], frame[_LED], frame[_BEST], frame[_HOLDER], frame[_POT] = turn
    frame[_NEED], frame[_LEFT] = need, left


@kernel
def _pop(frame: Ints) -> tuple[Turn, int, int]:
    turn = Turn(frame[_SEAT], frame[_PLACE], frame[_LED], frame[_BEST], frame[_HOLDER], frame[_POT])
    return turn, frame[_NEED], frame[_LEFT]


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

    It is a depth-first search. Each round of the loop is one node, in three steps: judge the
    position; if that settles it, take cards back; then play one card that is still untried.
    """
    hands, stack = hands.copy(), np.zeros((_MAX_PLIES, _COLUMNS), np.int64)
    seats, soloist, trump = len(hands), contract.soloist, contract.trump
    live = 0
    for hand in hands:
        live |= hand
    left = 1 if trump == NO_TRUMP else augen_in(live)
    turn, ply, nodes = Turn(leader, 0, 0, NO_CARD, NOBODY, 0), 0, 0
    while nodes < limit:
        nodes += 1
        # Judge the position from what is known, or list its cards.
        if turn.place:
            verdict = _verdict_within_trick(hands, contract, turn, need, left)
        elif ply < len(opening):
            verdict = _YES if need <= 0 else _OPEN
        else:
            key = _memo_key(live, turn.seat, stamp)
            verdict = _verdict_between_tricks(hands, contract, turn.seat, need, left, memo, key)
        untried = only(opening[ply]) if ply < len(opening) else 0
        if verdict == _OPEN and not untried:
            in_play = live | only(turn.best) if turn.place else live
            untried = _distinct(options(hands[turn.seat], turn, contract), in_play, trump)

        # Back up to the nearest position whose seat has not got its way and has a card to try.
        while verdict != _OPEN:
            if ply == 0:
                return verdict == _YES, nodes
            ply -= 1
            turn, need, left = _pop(stack[ply])
            untried, tried = stack[ply, _UNTRIED], only(stack[ply, _TRIED])
            hands[turn.seat], live = hands[turn.seat] ^ tried, live ^ tried
            got_its_way = (verdict == _YES) == (turn.seat == soloist)
            if got_its_way and turn.place == 0:
                stack[ply, _KILLER] = stack[ply, _KILLER] & ~hands[turn.seat] | tried
            if untried and not got_its_way:
                verdict = _OPEN
            elif turn.place == 0 and ply >= len(opening):
                _remember(memo, _memo_key(live, turn.seat, stamp), verdict, need, left)

        # Play the next card, and settle the trick if that completes it.
        card = _next_card(untried, stack[ply, _KILLER], hands, turn, contract)
        _push(stack[ply], turn, need, left)
        stack[ply, _TRIED], stack[ply, _UNTRIED] = card, untried ^ only(card)
        hands[turn.seat], live = hands[turn.seat] ^ only(card), live ^ only(card)
        turn, ply = after_card(turn, card, trump, seats), ply + 1
        if turn.place == seats:
            pot = turn.pot if trump != NO_TRUMP else int(live == 0)
            need, left = need - (pot if turn.holder == soloist else 0), left - pot
            turn = Turn(turn.holder, 0, 0, NO_CARD, NOBODY, 0)
    return False, limit + 1
