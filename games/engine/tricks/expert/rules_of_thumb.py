"""The casual player on bit masks: how the expert expects people to bid, lay away and play.

Each function gets one hand and what its seat has seen, so playouts with them are fair.
"""

import numpy as np

from games.engine.bits import has, highest, only, size
from games.engine.compiled import compiled
from games.engine.tricks.expert.masks import (
    CARD_AUGEN,
    NO_TRUMP,
    SUIT_SIZE,
    above,
    cards_of,
    height,
    in_suit,
    of_height,
    suit,
)
from games.engine.tricks.expert.trick import Contract, Turn, options
from games.engine.tricks.pack import SUIT_ORDER
from games.engine.tricks.strength import hand_points

_TEN, _ACE = SUIT_SIZE - 2, SUIT_SIZE - 1
_HOLDINGS = 1 << SUIT_SIZE
# The points of each holding in one suit: as trumps, and as a side suit.
_AS_TRUMPS, _AS_SIDE_SUIT = (
    np.array([hand_points(cards_of(holding), trump) for holding in range(_HOLDINGS)], np.int64)
    for trump in SUIT_ORDER[:2]
)

_BID_SPREAD = 1.5
"""In points: how far from the casual count a player may bid or pass."""
_MOST_POINTS = 64
_BID_SHARES = 1 / (1 + np.exp(-np.arange(-_MOST_POINTS, _MOST_POINTS) / _BID_SPREAD))


@compiled
def best_suit(hand: int, suits: int) -> tuple[int, int]:
    """Of the suits in a mask, the best as trumps, and the hand's points with it."""
    choice, top_gain, side_points = NO_TRUMP, -1, 0
    for each in range(NO_TRUMP):
        holding = hand >> each * SUIT_SIZE & _HOLDINGS - 1
        side_points += _AS_SIDE_SUIT[holding]
        gain = _AS_TRUMPS[holding] - _AS_SIDE_SUIT[holding]
        if has(suits, each) and gain >= top_gain:
            choice, top_gain = each, gain
    return choice, side_points + top_gain


@compiled
def bid_share(spare_points: int) -> float:
    """How many players would bid with this many points over the casual count."""
    return float(_BID_SHARES[_MOST_POINTS + spare_points])


@compiled
def _lay_away_appeal(card: int, hand: int, trump: int) -> int:
    if suit(card) == trump:
        return -40 - height(card)
    if height(card) == _ACE:
        return -20
    holding = in_suit(hand, suit(card))
    guarded = of_height(holding, _ACE) != 0
    if height(card) == _TEN and guarded:
        return -15
    appeal = int(CARD_AUGEN[card]) + (10 if height(card) == _TEN else 0)
    return appeal + 12 - 5 * min(size(holding), 4) - (3 if guarded else 0)


@compiled
def usual_lay_away(hand: int, trump: int) -> int:
    kept = hand
    for _ in range(2):
        choice, top_appeal, rest = 0, -100, kept
        while rest:
            card = highest(rest)
            rest ^= only(card)
            appeal = _lay_away_appeal(card, kept, trump)
            if appeal > top_appeal:
                choice, top_appeal = card, appeal
        kept ^= only(choice)
    return hand ^ kept


@compiled
def _cheapest(cards: int, trump: int) -> int:
    cards, rank = cards ^ in_suit(cards, trump) or cards, 0
    while not of_height(cards, rank):
        rank += 1
    return highest(of_height(cards, rank))


@compiled
def _richest(cards: int, trump: int) -> int:
    cards, rank = cards ^ in_suit(cards, trump) or cards, _ACE
    while not of_height(cards, rank):
        rank -= 1
    return highest(of_height(cards, rank))


@compiled
def _masters(cards: int, unseen: int) -> int:
    """Those of the cards above which nobody else can hold one."""
    found = 0
    for each in range(NO_TRUMP):
        rivals = in_suit(unseen, each)
        found |= above(cards, highest(rivals)) if rivals else in_suit(cards, each)
    return found


@compiled
def _lead(hand: int, unseen: int, alone: bool, trump: int) -> int:
    trumps = in_suit(hand, trump)
    draws_trumps = alone and trumps != 0 and in_suit(unseen, trump) != 0
    cards = trumps if draws_trumps or trumps == hand else hand ^ trumps
    masters = _masters(cards, unseen)
    return _richest(masters, trump) if masters else _cheapest(cards, trump)


@compiled
def _follow(cards: int, unseen: int, turn: Turn, contract: Contract, seats: int) -> int:
    soloist, trump = contract.soloist, contract.trump
    defending, later = turn.seat != soloist, seats - 1 - turn.place
    to_soloist = soloist - turn.seat + (seats if soloist < turn.seat else 0)
    holding = cards | only(turn.best)
    masters = _masters(holding, unseen)
    if later and to_soloist <= later:
        holding = masters | (in_suit(holding, trump) if turn.led != trump else 0)
    if defending and turn.holder != soloist and has(holding, turn.best):
        return _richest(cards, trump)
    winners = above(cards, turn.best) | (in_suit(cards, trump) if suit(turn.best) != trump else 0)
    may_discard = cards != in_suit(cards, suit(highest(cards)))
    if may_discard and not turn.pot:
        winners = 0
    safe = winners & holding
    if safe:
        return _richest(safe & ~masters, trump) if safe & ~masters else _cheapest(safe, trump)
    return _cheapest(
        winners & ~of_height(winners, _TEN) & ~of_height(winners, _ACE) or cards, trump
    )


@compiled
def usual_card(hand: int, unseen: int, turn: Turn, contract: Contract, seats: int) -> int:
    cards = options(hand, turn, contract)
    if cards == only(highest(cards)):
        return highest(cards)
    if contract.trump == NO_TRUMP:
        top = _richest(cards, NO_TRUMP)
        takes_second_last = size(hand) == 2 and (not turn.place or above(only(top), turn.best) != 0)
        return top if takes_second_last else _cheapest(cards, NO_TRUMP)
    if turn.place:
        return _follow(cards, unseen, turn, contract, seats)
    return _lead(hand, unseen, turn.seat == contract.soloist, contract.trump)
