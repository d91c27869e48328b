"""What each bid is worth, from fair playouts of deals that fit the bidding so far."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from itertools import count as count_from
from typing import NamedTuple

import numpy as np

from games.engine.bits import only
from games.engine.compiled import Array, compiled
from games.engine.game import Move
from games.engine.tricks.calibration import BidCalibration
from games.engine.tricks.expert.masks import (
    NO_TRUMP,
    Ints,
    augen_in,
    cards_of,
    mask_of,
    numbers_of,
    suit_number,
)
from games.engine.tricks.expert.playout import LUCKS, played_out
from games.engine.tricks.expert.rules_of_thumb import best_suit, bid_share, usual_lay_away
from games.engine.tricks.expert.sampling import (
    bid_likelihood,
    deal_at_random,
    suits_mask,
    what_was_said,
)
from games.engine.tricks.expert.search import new_memo, reaches
from games.engine.tricks.expert.trick import NO_CARD, NOBODY, Contract, Turn, contract_of, duties
from games.engine.tricks.knowledge import unseen_cards
from games.engine.tricks.lively import are_lively
from games.engine.tricks.pack import BLIND_SIZE, augen
from games.engine.tricks.rules import PASS, TrickRules
from games.engine.tricks.settlement import WINNING_AUGEN
from games.engine.tricks.state import View
from games.engine.tricks.strength import bidding_points

_TRIES_A_DEAL = 30
_POINTS = 64
"""More than any hand has."""
_IF_OUTBID = 0.02
"""The weight of a deal in which the bid would not stand. It is there for bids that never do."""
_SEARCHED_SHARE = 8
"""Two players know nearly all cards, so there one deal in this many is also searched."""
_NODES_A_SEARCH = 200_000
_RICH_LAY_AWAYS = 12


class BidValues(NamedTuple):
    stakes: dict[Move, float]
    """The mean stakes of each legal move."""
    chances: dict[Move, float]
    """For each bid: the chance to win, if it stands and all play as experts do."""


def value_bids(
    rules: TrickRules, view: View, lively: bool, calibration: BidCalibration, count: int, seed: int
) -> BidValues:
    chance = np.random.default_rng(seed)
    deals = fitting_deals(rules, view, lively, count, seed)
    playouts = _Playouts(rules, view.seat, deals, chance.integers(LUCKS, size=count))
    daring, others = chance.random((count, rules.seats)), rules.seats - 1
    values = BidValues({}, {})
    for move in rules.options(view):
        soloists, trumps = _outcomes(rules, view, move, deals, daring)
        stands = (soloists == view.seat) & (move != PASS)
        values.stakes[move] = playouts.total(soloists, trumps, ~stands) / count
        if move == PASS:
            if rules.seats == 2 and len(rules.trump_suits) == 1 and not view.course.bids:
                # The playouts would flatter a pass: the other player wins whatever can be won.
                values.stakes[move] = -playouts.forced_wins(1, suit_number(rules.trump_suits[0]))
            continue
        weights = np.where(stands, 1, _IF_OUTBID)
        won, loss = playouts.alone(suit_number(move[-1]), weights)
        wins = calibration.chance(won)
        values.stakes[move] += float(stands.mean()) * (wins * others + (1 - wins) * loss)
        values.chances[move] = wins
    return values


def fitting_deals(rules: TrickRules, view: View, lively: bool, count: int, seed: int) -> Ints:
    """Rows of the hands, and last the blind."""
    known = np.zeros(rules.seats + 1, np.int64)
    known[view.seat] = mask_of(view.hand)
    room = [rules.hand_size * (seat != view.seat) for seat in range(rules.seats)] + [BLIND_SIZE]
    places = np.repeat(np.arange(len(room), dtype=np.int64), room)
    unseen = numbers_of(unseen_cards(rules, view))
    said = what_was_said(rules, view.course)
    said[view.seat] = 0
    suits, dealt = suits_mask(rules.trump_suits), _dealt(rules, lively)
    return _draw(unseen, places, known, said, suits, dealt, count, seed % 2**32)


@cache
def _dealt(rules: TrickRules, lively: bool) -> Array:
    """Whether the dealer takes a deal, by the points of its best hand and of its worst."""
    points = range(_POINTS)
    return np.array([[not lively or are_lively(rules, a, b) for b in points] for a in points])


def _outcomes(
    rules: TrickRules, view: View, move: Move, deals: Ints, daring: Array
) -> tuple[Ints, Ints]:
    """The soloist and the trumps in each deal, once the later seats have spoken."""
    soloist, trump = contract_of(rules, view.course)[:2]
    if move != PASS:
        soloist, trump = view.seat, suit_number(move[-1])
    table = suits_mask(rules.trump_suits), bidding_points(rules), rules.when_all_pass == "forced"
    return _bid_on(deals, daring, len(view.course.bids) + 1, soloist, trump, *table)


class _Playouts:
    """The sampled deals, played from the first card under any contract."""

    def __init__(self, rules: TrickRules, seat: int, deals: Ints, lucks: Ints) -> None:
        self._rules, self._seat, self._deals, self._lucks = rules, seat, deals, lucks

    def total(self, soloists: Ints, trumps: Ints, wanted: Array) -> float:
        """The seat's stakes over the wanted deals, each under its own contract."""
        total = 0.0
        for soloist, trump in set(zip(soloists.tolist(), trumps.tolist(), strict=True)):
            rows = wanted & (soloists == soloist) & (trumps == trump)
            if not rows.any() or (soloist == NOBODY and self._rules.when_all_pass == "redeal"):
                continue
            total += float(self._play(soloist, trump, rows).sum())
        return total

    def alone(self, trump: int, weights: Array) -> tuple[float, float]:
        """How often the seat wins as soloist, and the mean stakes of its losses."""
        stakes = self._play(self._seat, trump, slice(None))
        won = float(np.average(stakes > 0, weights=weights))
        if self._rules.seats == 2:
            forced = self.forced_wins(self._seat, trump, weights)
            won = forced if len(self._rules.trump_suits) == 1 else (won + forced) / 2
        lost = stakes[stakes < 0]
        return won, float(lost.mean()) if len(lost) else -2.0 * (self._rules.seats - 1)

    def _play(self, soloist: int, trump: int, rows: Array | slice) -> Ints:
        deals = self._deals[rows]
        if soloist != NOBODY:
            deals = _after_exchange(deals, soloist, trump)
        contract = Contract(soloist, trump, *duties(self._rules))
        lucks = self._lucks[rows]
        return played_out(deals, contract, Turn(0), NO_CARD, 0, self._seat, lucks)

    def forced_wins(self, soloist: int, trump: int, weights: Array | None = None) -> float:
        """The share of a few deals that this soloist wins against every defence."""
        few = len(self._deals) // _SEARCHED_SHARE
        deals = _after_exchange(self._deals[:few], soloist, trump)
        contract, memo = Contract(soloist, trump, *duties(self._rules)), new_memo()
        no_cards, stamps = np.empty(0, np.int64), count_from(1)

        def wins(deal: Ints, laid_away: int) -> bool:
            hands, need = deal[:-1].copy(), WINNING_AUGEN - augen_in(laid_away)
            hands[soloist] ^= deal[-1] ^ laid_away
            search = hands, contract, 0, no_cards, need, memo, next(stamps), _NODES_A_SEARCH
            return reaches(*search)[0]

        won = [any(wins(deal, pair) for pair in self._lay_aways(deal, soloist)) for deal in deals]
        return float(np.average(won, weights=None if weights is None else weights[:few]))

    def _lay_aways(self, deal: Ints, soloist: int) -> Iterator[int]:
        """The usual one; and where there is only one suit to value, time allows for the richest."""
        yield int(deal[-1])
        if len(self._rules.trump_suits) == 1:
            pairs = combinations(cards_of(int(deal[soloist] | deal[-1])), BLIND_SIZE)
            yield from map(mask_of, sorted(pairs, key=augen, reverse=True)[:_RICH_LAY_AWAYS])


@compiled
def _draw(
    cards: Ints,
    places: Ints,
    known: Ints,
    said: Ints,
    suits: int,
    dealt: Array,
    count: int,
    seed: int,
) -> Ints:
    """Keeps a deal as often as it is likely, if the dealer would take it.

    If few deals fit, those that do are repeated; if none does, any deal has to serve.
    """
    np.random.seed(seed)
    deals, found = np.empty((count, len(known)), np.int64), 0
    for _ in range(count * _TRIES_A_DEAL):
        held, weight, best, worst = deals[found], 1.0, 0, _POINTS
        deal_at_random(cards, places, known, held)
        for seat in range(len(said)):
            weight *= bid_likelihood(held[seat], said, seat)
            points = best_suit(held[seat], suits)[1]
            best, worst = max(best, points), min(worst, points)
        found += dealt[best, worst] and np.random.random() < weight
        if found == count:
            break
    for row in range(found, count):
        if found:
            for place in range(len(known)):
                deals[row, place] = deals[row % found, place]
        else:
            deal_at_random(cards, places, known, deals[row])
    return deals


@compiled
def _bid_on(
    deals: Ints,
    daring: Array,
    next_seat: int,
    standing: int,
    standing_trump: int,
    suits: int,
    needed: int,
    forced: bool,
) -> tuple[Ints, Ints]:
    soloists, trumps = np.empty(len(deals), np.int64), np.empty(len(deals), np.int64)
    for row in range(len(deals)):
        soloist, trump = standing, standing_trump
        for seat in range(next_seat, deals.shape[1] - 1):
            higher = suits if trump == NO_TRUMP else suits & -only(trump + 1)
            choice, points = best_suit(deals[row, seat], higher)
            if higher and daring[row, seat] < bid_share(points - needed):
                soloist, trump = seat, choice
        if soloist == NOBODY and forced:
            soloist, trump = 0, best_suit(deals[row, 0], suits)[0]
        soloists[row], trumps[row] = soloist, trump
    return soloists, trumps


@compiled
def _after_exchange(deals: Ints, soloist: int, trump: int) -> Ints:
    deals = deals.copy()
    for row in range(len(deals)):
        hand = deals[row, soloist] | deals[row, -1]
        deals[row, -1] = usual_lay_away(hand, trump)
        deals[row, soloist] = hand ^ deals[row, -1]
    return deals
