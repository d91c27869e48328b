"""A yardstick for measurements, never an opponent: the exact search, given the true cards."""

from games.engine.cards import without
from games.engine.game import Move
from games.engine.tricks import casual
from games.engine.tricks.expert.judge import Judge
from games.engine.tricks.expert.masks import true_distribution
from games.engine.tricks.expert.race import Effort, race
from games.engine.tricks.rules import PASS, TrickRules
from games.engine.tricks.settlement import is_decided
from games.engine.tricks.state import State, View
from games.engine.tricks.strength import bidding_points, hand_points

_FOR_STAKES = Effort(least=1, most=1, nodes=0, limit=3_000_000)
_FOR_TIES = Effort(least=1, most=1, nodes=0, limit=300_000)
_LAY_AWAYS_TRIED = 10
_HOPELESS_BID = 7
"""A suit this many points short of a casual bid is not searched."""


def choose_with_open_cards(rules: TrickRules, state: State) -> Move:
    course = state.course
    view = rules.view(state, rules.mover(state))
    moves = _candidates(rules, view)
    if len(moves) == 1 or is_decided(rules, view):
        return moves[0]
    truth, judge = [true_distribution(state)], Judge(rules, view)
    best, stakes = race(moves, truth, judge, judge.stakes, _FOR_STAKES)
    if course.phase == "bidding":
        # A hand that wins either way is bid: a pass would count on the others passing too.
        best = [bid for bid in best if bid != PASS and stakes.get(bid, 0) > 0] or best
    elif len(best) > 1 and course.soloist is not None:
        # Spare Augen profit from mistakes.
        best, _ = race(best, truth, judge, judge.margin, _FOR_TIES)
    return best[0]


def _candidates(rules: TrickRules, view: View) -> list[Move]:
    """The moves worth a search. The first of them wins a tie."""
    options, course = rules.options(view), view.course
    if course.phase == "bidding":
        least = bidding_points(rules) - _HOPELESS_BID
        points = {bid: hand_points(view.hand, bid[-1]) for bid in options if bid != PASS}
        bids = sorted(points, key=points.__getitem__, reverse=True)
        if course.is_forced:
            return bids
        return [PASS, *(bid for bid in bids if points[bid] >= least)]
    if course.phase == "laying-away":

        def appeal(move: Move) -> int:
            first, second = move.split("-")
            steps = (first, view.hand), (second, without(view.hand, first))
            return sum(casual.lay_away_appeal(card, hand, course.trump) for card, hand in steps)

        options = sorted(options, key=appeal, reverse=True)[:_LAY_AWAYS_TRIED]
    by_habit = casual.choose(rules, view)
    return [by_habit, *without(options, by_habit)]
