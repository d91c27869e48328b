"""The expert's choice: the move that earns most over the sampled deals."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from games.engine.compiled import Array
from games.engine.game import Move
from games.engine.tricks import casual
from games.engine.tricks.calibration import BidCalibration, calibration_of
from games.engine.tricks.expert.bidding import value_bids
from games.engine.tricks.expert.judge import Judge
from games.engine.tricks.expert.masks import NUMBERS, Distribution, Ints, mask_of
from games.engine.tricks.expert.playout import LUCKS, played_out
from games.engine.tricks.expert.race import Effort, race, scores
from games.engine.tricks.expert.sampling import sample_deals
from games.engine.tricks.expert.trick import NO_CARD, contract_of, turns_of
from games.engine.tricks.knowledge import seed_of
from games.engine.tricks.rules import PASS, TrickRules
from games.engine.tricks.settlement import is_decided
from games.engine.tricks.state import View

_FOR_REVIEW = Effort(least=24, most=200, nodes=1_000_000, limit=4_000_000)

_PLAYOUTS_A_DEAL = 3
_LAY_AWAYS_SEARCHED = 6
_LAY_AWAYS_SEARCHED_BY_TWO = 24
_MOST_CARDS_SEARCHED = 20
"""With more cards in the hands, a search costs far more than the playouts and knows less."""
_SEARCH_WEIGHT = 0.4
_SEARCH_WEIGHT_OF_TWO = 0.9
"""Two players know nearly all cards, so there the search with open cards is nearly the truth."""
_TRUST_IN_LAST_TRICK = 0.9
"""A hand that wins either way is bid: a pass would count on the others passing too."""
_REVIEW_SEED = 1 << 20
_REVIEW_BID_BATCHES = 16


class Thought(NamedTuple):
    deals_for_a_bid: int
    deals_for_a_card: int
    search: Effort


THOROUGH = Thought(512, 160, Effort(least=20, most=64, nodes=400_000, limit=2_500_000))
HURRIED = Thought(128, 32, Effort(least=4, most=8, nodes=30_000, limit=300_000))
"""For a server under load."""


class Decision(NamedTuple):
    move: Move
    chances: dict[Move, float]
    """In the bidding: the chance to win with each open bid."""


def decide(
    rules: TrickRules, view: View, lively: bool = False, thought: Thought = THOROUGH
) -> Decision:
    if view.course.phase == "bidding":
        return decide_bid(rules, view, lively, calibration_of(rules), thought)
    return Decision(_card_or_lay_away(rules, view, thought), {})


def decide_bid(
    rules: TrickRules,
    view: View,
    lively: bool,
    calibration: BidCalibration,
    thought: Thought = THOROUGH,
) -> Decision:
    count = thought.deals_for_a_bid
    stakes, chances = value_bids(rules, view, lively, calibration, count, seed_of(view))
    if rules.when_all_pass == "last-trick" and stakes.get(PASS, 0) > 0:
        stakes[PASS] *= _TRUST_IN_LAST_TRICK
    return Decision(max(stakes, key=stakes.__getitem__), chances)


def gains(rules: TrickRules, view: View, better: Move, played: Move, lively: bool) -> list[float]:
    """Independent estimates of what `better` earns over `played`.

    Their deals are not those that chose `better`, whose luck would count for it a second time.
    """
    seed = seed_of(view) + _REVIEW_SEED
    if view.course.phase == "bidding":
        calibration, count = calibration_of(rules), THOROUGH.deals_for_a_bid // 4
        batches = (
            value_bids(rules, view, lively, calibration, count, seed + batch).stakes
            for batch in range(_REVIEW_BID_BATCHES)
        )
        return [stakes[better] - stakes[played] for stakes in batches]
    deals = sample_deals(rules, view, _FOR_REVIEW.most, seed)
    fair = _fair_stakes(rules, view, [better, played], deals, seed)
    judge, weight = Judge(rules, view), _search_weight(rules, view)
    if not weight:
        return list(map(float, fair[better] - fair[played]))
    rows = scores([better, played], _distributions(deals), judge, judge.stakes, _FOR_REVIEW)
    return [
        weight * (row[better] - row[played]) + (1 - weight) * float(fair_gain)
        for row, fair_gain in zip(rows, fair[better] - fair[played], strict=False)
    ]


def _card_or_lay_away(rules: TrickRules, view: View, thought: Thought) -> Move:
    """Fair playouts know what can be found at the table, and the search what best play can do."""
    by_habit, options = casual.choose(rules, view), rules.options(view)
    if len(options) == 1 or is_decided(rules, view):
        return by_habit
    seed = seed_of(view)
    deals = sample_deals(rules, view, thought.deals_for_a_card, seed)
    fair = {
        move: float(stakes.mean())
        for move, stakes in _fair_stakes(rules, view, options, deals, seed).items()
    }
    moves = sorted(options, key=lambda move: (-fair[move], move != by_habit))
    weight = _search_weight(rules, view)
    if not weight:
        return moves[0]
    if view.course.phase == "laying-away":
        moves = moves[: _LAY_AWAYS_SEARCHED_BY_TWO if rules.seats == 2 else _LAY_AWAYS_SEARCHED]
    judge = Judge(rules, view)

    # Late in a hand, and between two players, the same distributions come up again and again.
    @cache
    def score(distribution: Distribution, move: Move) -> float:
        return weight * judge.stakes(distribution, move) + (1 - weight) * fair[move]

    return race(moves, _distributions(deals), judge, score, thought.search)[0][0]


def _search_weight(rules: TrickRules, view: View) -> float:
    if rules.seats * (rules.hand_size - len(view.course.tricks)) > _MOST_CARDS_SEARCHED:
        return 0
    return _SEARCH_WEIGHT_OF_TWO if rules.seats == 2 else _SEARCH_WEIGHT


def _distributions(deals: Ints) -> list[Distribution]:
    return [Distribution(tuple(hands), face_down) for *hands, face_down in deals.tolist()]


def _fair_stakes(
    rules: TrickRules, view: View, moves: Sequence[Move], deals: Ints, seed: int
) -> dict[Move, Array]:
    """For each move, the seat's mean stakes in each deal. All moves meet the same whims."""
    course, contract = view.course, contract_of(rules, view.course)
    turn = turns_of(course.trick, contract.trump, rules.seats)[-1]
    taken = course.trick_augen(of_soloist=True)
    repeated = np.repeat(deals, _PLAYOUTS_A_DEAL, axis=0)
    lucks = np.random.default_rng(seed).integers(LUCKS, size=len(repeated))
    found = {}
    for move in moves:
        card = NUMBERS.get(move, NO_CARD)
        if course.phase == "laying-away":
            repeated[:, -1] = mask_of(move.split("-"))
            repeated[:, view.seat] = mask_of(view.hand) ^ repeated[:, -1]
        stakes = played_out(repeated, contract, turn, card, taken, view.seat, lucks)
        found[move] = stakes.reshape(-1, _PLAYOUTS_A_DEAL).mean(axis=1)
    return found
