"""Deals the unseen cards so that they fit all that a seat has seen, once the bidding is over.

Voids and failures to trump or to beat rule a deal out. The bids, what a soloist would lay away and
the cards that each seat chose only make it more or less likely: a Metropolis chain weighs those.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from games.engine.bits import but_lowest, lowest, only, size
from games.engine.compiled import Array, compiled, kernel
from games.engine.tricks.expert.masks import (
    CARD_AUGEN,
    NUMBERS,
    Ints,
    in_suit,
    mask_of,
    numbers_of,
    suit,
    suit_number,
)
from games.engine.tricks.expert.rules_of_thumb import (
    best_suit,
    bid_share,
    usual_card,
    usual_lay_away,
)
from games.engine.tricks.expert.trick import NOBODY, Contract, Turn, contract_of, options, turns_of
from games.engine.tricks.knowledge import ruled_out, unseen_cards
from games.engine.tricks.pack import BLIND_SIZE
from games.engine.tricks.rules import PASS, TrickRules
from games.engine.tricks.state import Course, View
from games.engine.tricks.strength import bidding_points, card_points

_DEALS_A_CHAIN = 8
_SWAPS_A_CARD_AT_FIRST = 8
_SWAPS_A_CARD_BETWEEN = 1

# Likelihoods, as factors.
_RULED_OUT = 1e-6
_TRUMP_LAID_AWAY = 0.02
_ACE_LAID_AWAY = 0.2
_VOID_MADE = 2.7
_AN_AUGE_BANKED = 0.15
_USUAL_LAY_AWAY = 4.0
_RASH_BID = 0.01
"""The chance that a bid or a pass says nothing about the hand."""
_OWN_IDEA = 0.35
"""The chance that a card is not chosen by the rules of thumb, and says nothing."""
_FORCED_BID_POINTS = 8
"""How far below a free bid a forced one lies."""

# The columns of what a seat has said, and of a card that was played; a Turn follows the latter.
_SUITS, _LEANING, _NEEDED = range(3)
_CARD, _GONE, _SEAT, _PLACE, _LED, _BEST, _HOLDER, _POT, _PLAY_COLUMNS = range(9)


class _Clues(NamedTuple):
    known: Ints
    """For each seat, and last for the pair face down: the cards certain to have been there."""
    lacking: Ints
    said: Ints
    plays: Ints
    contract: Contract
    pack: int
    hidden_soloist: int
    """The soloist, if that is another seat and so has laid away unseen cards."""


def sample_deals(rules: TrickRules, view: View, count: int, seed: int) -> Ints:
    """Rows of the hands as they are now, and last the cards face down. `count` divides by 8."""
    course = view.course
    clues = _clues(rules, view)
    sizes = [rules.hand_size] * rules.seats + [BLIND_SIZE]
    if course.phase == "laying-away":
        sizes[view.seat], sizes[-1] = len(view.hand), 0
    room = [size - int(known).bit_count() for size, known in zip(sizes, clues.known, strict=True)]
    places = np.repeat(np.arange(len(room), dtype=np.int64), room)
    unseen = numbers_of(unseen_cards(rules, view))
    played = sum(1 << card for card in clues.plays[:, _CARD].tolist())
    return _sample(unseen, places, clues, count, seed % 2**32) & ~played


def suits_mask(suits: str) -> int:
    return sum(1 << suit_number(each) for each in suits)


def what_was_said(rules: TrickRules, course: Course) -> Ints:
    """A row for each seat: the suit bid or all that it passed over; 1 after a bid, -1 after a pass
    and 0 before either; and the points from which a bid is likelier than a pass."""
    said = np.zeros((rules.seats, 3), np.int64)
    open_suits = rules.trump_suits
    for turn, move in enumerate(course.bids):
        named, leaning = (open_suits, -1) if move == PASS else (move[-1], 1)
        needed = bidding_points(rules) - (_FORCED_BID_POINTS if turn == rules.seats else 0)
        said[turn % rules.seats] = suits_mask(named), leaning, needed
        if move != PASS:
            open_suits = open_suits.partition(named)[2]
    return said


def _clues(rules: TrickRules, view: View) -> _Clues:
    course, contract = view.course, contract_of(rules, view.course)
    known, plays, gone = [0] * rules.seats + [mask_of(view.laid_away)], [], 0
    known[view.seat] = mask_of(view.hand)
    for trick in (*course.tricks, course.trick):
        turns = turns_of(trick, contract.trump, rules.seats)
        for card, turn in zip(trick.cards, turns, strict=False):
            plays.append((NUMBERS[card], gone, *turn))
            gone |= 1 << NUMBERS[card]
            known[turn.seat] |= 1 << NUMBERS[card]
    said = what_was_said(rules, course)
    hidden_soloist = NOBODY if course.soloist == view.seat else contract.soloist
    if hidden_soloist != NOBODY:
        # Nobody else knows which of the soloist's cards were the blind.
        said[hidden_soloist, _NEEDED] += _points_of_a_blind(rules)
    return _Clues(
        np.array(known, np.int64),
        np.array([*map(mask_of, ruled_out(rules, course)), 0], np.int64),
        said,
        np.array(plays, np.int64).reshape(-1, _PLAY_COLUMNS),
        contract,
        mask_of(rules.pack),
        hidden_soloist,
    )


@cache
def _points_of_a_blind(rules: TrickRules) -> int:
    return round(BLIND_SIZE * sum(card_points(card, "H") for card in rules.pack) / len(rules.pack))


@kernel
def bid_likelihood(hand: int, said: Ints, seat: int) -> float:
    if not said[seat, _LEANING]:
        return 1.0
    spare = best_suit(hand, said[seat, _SUITS])[1] - said[seat, _NEEDED]
    return _RASH_BID + (1 - _RASH_BID) * bid_share(said[seat, _LEANING] * spare)


@compiled
def _lay_away_likelihood(laid_away: int, kept: int, trump: int) -> float:
    weight = _USUAL_LAY_AWAY if usual_lay_away(laid_away | kept, trump) == laid_away else 1.0
    while laid_away:
        card, laid_away = lowest(laid_away), but_lowest(laid_away)
        if suit(card) == trump:
            weight *= _TRUMP_LAID_AWAY
        else:
            augen = CARD_AUGEN[card]
            weight *= _ACE_LAID_AWAY if augen == 11 else 1 + _AN_AUGE_BANKED * augen
            weight *= 1.0 if in_suit(kept, suit(card)) else _VOID_MADE
    return weight


@kernel
def _likelihood(held: Ints, seat: int, clues: _Clues) -> float:
    """Of all that a seat has done, had it begun with these cards."""
    seats, plays, contract = len(held) - 1, clues.plays, clues.contract
    if seat == seats:
        return 1.0
    laid_away = held[seats] if seat == clues.hidden_soloist else 0
    weight = bid_likelihood(held[seat] | laid_away, clues.said, seat)
    if laid_away:
        weight *= _lay_away_likelihood(laid_away, held[seat], contract.trump)
    for row in range(len(plays)):
        if plays[row, _SEAT] == seat:
            play = plays[row]
            turn = Turn(seat, play[_PLACE], play[_LED], play[_BEST], play[_HOLDER], play[_POT])
            hand = held[seat] & ~play[_GONE]
            unseen = clues.pack & ~(play[_GONE] | hand | laid_away)
            is_usual = usual_card(hand, unseen, turn, contract, seats) == play[_CARD]
            weight *= (1 - _OWN_IDEA) * is_usual + _OWN_IDEA / size(options(hand, turn, contract))
    return weight


@kernel
def _swap(cards: Ints, places: Ints, held: Ints, weights: Array, clues: _Clues) -> int:
    """One step of the chain. Returns how many more cards then lie where they cannot."""
    one, two = int(np.random.random() * len(cards)), int(np.random.random() * len(cards))
    here, there = places[one], places[two]
    if here == there:
        return 0
    pair, lacking = only(cards[one]) | only(cards[two]), clues.lacking
    faults = size(pair & held[here] & lacking[here]) + size(pair & held[there] & lacking[there])
    more_faults = (
        size(pair & held[there] & lacking[here]) + size(pair & held[here] & lacking[there]) - faults
    )
    held[here] ^= pair
    held[there] ^= pair
    # The cards laid away are weighed with the soloist's hand.
    face_down = len(held) - 1 if clues.hidden_soloist != NOBODY else NOBODY
    first = clues.hidden_soloist if here == face_down else here
    second = clues.hidden_soloist if there == face_down else there
    first_weight = second_weight = _likelihood(held, first, clues)
    odds = _RULED_OUT**more_faults * first_weight / weights[first]
    if second != first:
        second_weight = _likelihood(held, second, clues)
        odds *= second_weight / weights[second]
    if np.random.random() < odds:
        cards[one], cards[two] = cards[two], cards[one]
        weights[first], weights[second] = first_weight, second_weight
        return more_faults
    held[here] ^= pair
    held[there] ^= pair
    return 0


@kernel
def deal_at_random(cards: Ints, places: Ints, known: Ints, held: Ints) -> None:
    """Shuffles the cards, and fills `held` with them and with those that are known."""
    for place in range(len(known)):
        held[place] = known[place]
    for slot in range(len(cards) - 1, -1, -1):
        drawn = int(np.random.random() * (slot + 1))
        cards[slot], cards[drawn] = cards[drawn], cards[slot]
        held[places[slot]] |= only(cards[slot])


@compiled
def _sample(cards: Ints, places: Ints, clues: _Clues, count: int, seed: int) -> Ints:
    """`places` names the seat, or the face-down pair, for each unseen card."""
    np.random.seed(seed)
    held, weights = clues.known.copy(), np.empty(len(clues.known))
    deals, faults = np.empty((count, len(held)), np.int64), 0
    for row in range(count):
        swaps = _SWAPS_A_CARD_BETWEEN * len(cards)
        if row % _DEALS_A_CHAIN == 0:
            deal_at_random(cards, places, clues.known, held)
            swaps, faults = _SWAPS_A_CARD_AT_FIRST * len(cards), 0
            for place in range(len(held)):
                weights[place] = _likelihood(held, place, clues)
                faults += size(held[place] & ~clues.known[place] & clues.lacking[place])
        # The true deal has no fault, and swaps that add none lead to such a deal, so this ends.
        while faults or swaps > 0:
            faults, swaps = faults + _swap(cards, places, held, weights, clues), swaps - 1
        # Neighbours come from different chains, so that the first rows are a fair sample too.
        chains = count // _DEALS_A_CHAIN
        for place in range(len(held)):
            deals[row % _DEALS_A_CHAIN * chains + row // _DEALS_A_CHAIN, place] = held[place]
    return deals
