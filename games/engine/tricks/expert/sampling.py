"""Deals the unseen cards so that they fit all that a seat has seen.

Voids and failures to trump or to beat rule a layout out. The bids, and what a soloist would lay
away, only make it more or less likely: a Metropolis chain of swaps weighs those.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np

from games.engine.compiled import compiled
from games.engine.tricks.expert.masks import (
    CARD_AUGEN,
    CARDS,
    NO_TRUMP,
    NUMBERS,
    Distribution,
    Ints,
    but_lowest,
    has,
    in_suit,
    lowest,
    mask_of,
    only,
    suit,
    suit_number,
)
from games.engine.tricks.knowledge import plays, ruled_out, unseen_cards
from games.engine.tricks.pack import BLIND_SIZE, SUIT_ORDER
from games.engine.tricks.rules import PASS, TrickRules
from games.engine.tricks.state import View
from games.engine.tricks.strength import bidding_points, card_points

_BATCH = 8
_SWAPS_A_CARD = 8
_POINTS = np.array([[card_points(card, trump) for card in CARDS] for trump in SUIT_ORDER], np.int64)

# The weights below are logarithms of likelihoods.
_RULED_OUT = -12.0
_TRUMP_LAID_AWAY = -4.0
_ACE_LAID_AWAY = -1.5
_VOID_MADE = 1.0
_AN_AUGE_BANKED = 0.1
_BID_SPREAD = 1.5
"""In points: how far from the casual count a player may bid or pass."""
_RASH_BID = 0.01
"""The chance that a bid or a pass says nothing about the hand."""


class _Clues(NamedTuple):
    """Each array has one entry for every seat, and a last one for the two cards face down."""

    known: Ints
    """The cards that are certain to have been there, played or not."""
    lacking: Ints
    suits: Ints
    """The suit that was bid, or all that were open to a seat that passed, as a mask."""
    leaning: Ints
    """1 after a bid, -1 after a pass, 0 for a seat that has not spoken."""
    needed: Ints
    """The points from which a bid is likelier than a pass."""
    soloist: int
    """Only once that seat has laid away unseen cards, else -1."""
    trump: int


def layouts(rules: TrickRules, view: View, seed: int) -> Iterator[Distribution]:
    """An endless stream of samples, the same for the same view and seed."""
    course = view.course
    played = [0] * (rules.seats + 1)
    for seat, card in plays(course):
        played[seat] |= mask_of([card])
    clues = _clues(rules, view, played)
    sizes = [rules.hand_size] * rules.seats + [BLIND_SIZE]
    if course.phase == "laying-away":
        sizes[view.seat], sizes[-1] = len(view.hand), 0
    room = [size - int(known).bit_count() for size, known in zip(sizes, clues.known, strict=True)]
    places = np.repeat(np.arange(len(room), dtype=np.int64), room)
    unseen = np.array([NUMBERS[card] for card in unseen_cards(rules, view)], np.int64)
    for batch in count():
        dealt = _sample(unseen, places, clues, (seed + batch) % 2**32) & ~np.array(played)
        for *hands, face_down in dealt.tolist():
            yield Distribution(tuple(hands), face_down)


def _clues(rules: TrickRules, view: View, played: list[int]) -> _Clues:
    course = view.course
    known = np.array(played, np.int64)
    known[view.seat] |= mask_of(view.hand)
    known[-1] = mask_of(view.laid_away)
    lacking = np.array([*map(mask_of, ruled_out(rules, course)), 0], np.int64)
    suits, leaning, needed = np.zeros((3, rules.seats + 1), np.int64)
    open_suits = rules.trump_suits
    for seat, move in enumerate(course.bids[: rules.seats]):
        named = open_suits if move == PASS else move[-1]
        suits[seat] = sum(1 << suit_number(each) for each in named)
        leaning[seat] = -1 if move == PASS else 1
        needed[seat] = bidding_points(rules)
        if move != PASS:
            open_suits = open_suits.partition(named)[2]
    soloist = -1
    if course.phase == "playing" and course.soloist not in (None, view.seat):
        assert course.soloist is not None
        soloist = course.soloist
        # Nobody else knows which of the soloist's cards were the blind.
        needed[soloist] += _points_of_a_blind(rules)
    return _Clues(known, lacking, suits, leaning, needed, soloist, suit_number(course.trump))


@cache
def _points_of_a_blind(rules: TrickRules) -> int:
    return round(BLIND_SIZE * sum(card_points(card, "H") for card in rules.pack) / len(rules.pack))


@compiled
def _bid_weight(hand: int, suits: int, leaning: int, needed: int) -> float:
    best = 0
    for trump in range(NO_TRUMP):
        if has(suits, trump):
            points, rest = 0, hand
            while rest:
                points, rest = points + _POINTS[trump, lowest(rest)], but_lowest(rest)
            best = max(best, points)
    return float(np.log(_RASH_BID + 1 / (1 + np.exp(leaning * (needed - best) / _BID_SPREAD))))


@compiled
def _lay_away_weight(laid_away: int, kept: int, trump: int) -> float:
    weight = 0.0
    while laid_away:
        card, laid_away = lowest(laid_away), but_lowest(laid_away)
        if suit(card) == trump:
            weight += _TRUMP_LAID_AWAY
        else:
            weight += (
                _ACE_LAID_AWAY if CARD_AUGEN[card] == 11 else _AN_AUGE_BANKED * CARD_AUGEN[card]
            )
            weight += 0.0 if in_suit(kept, suit(card)) else _VOID_MADE
    return weight


@compiled
def _sample(unseen: Ints, places: Ints, clues: _Clues, seed: int) -> Ints:
    """A batch of deals. `places` names the seat, or the face-down pair, for each unseen card."""
    np.random.seed(seed)
    known, lacking, suits, leaning, needed, soloist, trump = clues
    size, face_down = len(unseen), len(known) - 1
    deals = np.empty((_BATCH, len(known)), np.int64)
    cards, held = unseen.copy(), known.copy()
    for batch_row in range(_BATCH):
        for last in range(size - 1, 0, -1):
            drawn = int(np.random.random() * (last + 1))
            cards[last], cards[drawn] = cards[drawn], cards[last]
        for place in range(len(known)):
            held[place] = known[place]
        faults = 0
        for slot in range(size):
            held[places[slot]] |= only(cards[slot])
            faults += has(lacking[places[slot]], cards[slot])

        # The true deal has no fault, and swaps that add none lead to such a deal, so this ends.
        swaps = 0
        while faults or swaps < _SWAPS_A_CARD * size:
            swaps += 1
            one, two = int(np.random.random() * size), int(np.random.random() * size)
            here, there = places[one], places[two]
            if here == there:
                continue
            more_faults = (
                int(has(lacking[here], cards[two]))
                + int(has(lacking[there], cards[one]))
                - int(has(lacking[here], cards[one]))
                - int(has(lacking[there], cards[two]))
            )
            gain = _RULED_OUT * more_faults
            pair = only(cards[one]) | only(cards[two])
            # Weighs the two places before the swap and after it; the second pass swaps back.
            for sign in (-1.0, 1.0):
                for place in (here, there):
                    seat, hand = place, held[place]
                    if soloist >= 0 and place in (soloist, face_down):
                        seat, hand = soloist, held[soloist] | held[face_down]
                        if place == here or here not in (soloist, face_down):
                            gain += sign * _lay_away_weight(held[face_down], held[soloist], trump)
                    if leaning[seat]:
                        gain += sign * _bid_weight(hand, suits[seat], leaning[seat], needed[seat])
                held[here] ^= pair
                held[there] ^= pair
            if gain >= 0 or np.random.random() < np.exp(gain):
                cards[one], cards[two] = cards[two], cards[one]
                held[here] ^= pair
                held[there] ^= pair
                faults += more_faults
        for place in range(len(known)):
            deals[batch_row, place] = held[place]
    return deals
