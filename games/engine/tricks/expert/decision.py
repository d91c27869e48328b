"""The expert's choice: the move that earns most over the sampled layouts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from games.engine.cards import without
from games.engine.game import Move
from games.engine.tricks import casual
from games.engine.tricks.expert.judge import Judge, OutOfWork
from games.engine.tricks.expert.masks import Distribution, mask_of
from games.engine.tricks.expert.sampling import layouts
from games.engine.tricks.knowledge import seed_of
from games.engine.tricks.rules import PASS, TrickRules
from games.engine.tricks.settlement import is_decided
from games.engine.tricks.state import State, View
from games.engine.tricks.strength import bidding_points, hand_points


class Effort(NamedTuple):
    """Sampling stops at `most` layouts, or once `nodes` are spent and `least` layouts are done.

    At `limit` nodes it stops in any case, and the layout in hand does not count.
    """

    least: int
    most: int
    nodes: int
    limit: int


_FOR_STAKES = Effort(least=12, most=96, nodes=500_000, limit=3_000_000)
_FOR_TIES = Effort(least=1, most=12, nodes=100_000, limit=300_000)
_FOR_REVIEW = Effort(least=24, most=200, nodes=1_000_000, limit=4_000_000)

_LAY_AWAYS_TRIED = 10
_HOPELESS_BID = 7
"""A suit this many points short of a casual bid is not searched."""
_LAYOUTS_A_CUT = 4
_REVIEW_SEED = 1 << 20


class Decision(NamedTuple):
    move: Move
    stakes: dict[Move, float]
    """The mean stakes of each move that was searched."""


def decide(rules: TrickRules, view: View) -> Decision:
    seed = seed_of(view)
    return _decide(rules, view, lambda: layouts(rules, view, seed))


def choose_with_open_cards(rules: TrickRules, state: State) -> Move:
    """A yardstick for measurements, never an opponent: the expert, given the true layout."""
    course = state.course
    face_down = state.blind if course.phase == "bidding" or not course.trump else state.laid_away
    layout = Distribution(tuple(map(mask_of, state.hands)), mask_of(face_down))
    return _decide(rules, rules.view(state, course.turn or 0), lambda: [layout]).move


def gains(rules: TrickRules, view: View, better: Move, played: Move) -> list[float]:
    """What `better` earns over `played` in each of some layouts.

    They are not those that chose `better`, whose luck would count for it a second time.
    """
    judge = Judge(rules, view)
    samples = layouts(rules, view, seed_of(view) + _REVIEW_SEED)
    rows = _scores([better, played], samples, judge, judge.stakes, _FOR_REVIEW)
    return [row[better] - row[played] for row in rows]


def _decide(
    rules: TrickRules, view: View, samples: Callable[[], Iterable[Distribution]]
) -> Decision:
    moves = _candidates(rules, view)
    if len(moves) == 1 or is_decided(rules, view):
        return Decision(moves[0], {})
    judge = Judge(rules, view)
    best, stakes = _race(moves, samples(), judge, judge.stakes, _FOR_STAKES)
    if view.course.phase == "bidding":
        # A hand that wins either way is bid: a pass would count on the others passing too.
        best = [bid for bid in best if bid != PASS and stakes.get(bid, 0) > 0] or best
    elif len(best) > 1 and view.course.soloist is not None:
        # Spare Augen guard against layouts that were not sampled, and profit from mistakes.
        best, _ = _race(best, samples(), judge, judge.margin, _FOR_TIES)
    return Decision(best[0], stakes)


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
            rest = without(view.hand, first)
            return casual.lay_away_appeal(first, view.hand, course.trump) + casual.lay_away_appeal(
                second, rest, course.trump
            )

        options = sorted(options, key=appeal, reverse=True)[:_LAY_AWAYS_TRIED]
    by_habit = casual.choose(rules, view)
    return [by_habit, *without(options, by_habit)]


def _race(
    moves: Sequence[Move],
    samples: Iterable[Distribution],
    judge: Judge,
    score: Callable[[Distribution, Move], float],
    effort: Effort,
) -> tuple[list[Move], dict[Move, float]]:
    """The moves with the best total, and every move's mean. Clear losers drop out early."""
    scores: dict[Move, list[float]] = {move: [] for move in moves}
    running = list(moves)
    for done, row in enumerate(_scores(running, samples, judge, score, effort), 1):
        for move, earned in row.items():
            scores[move].append(earned)
        if done >= effort.least and done % _LAYOUTS_A_CUT == 0:
            lead = max((scores[move] for move in running), key=sum)
            running[:] = [move for move in running if not _clearly_behind(scores[move], lead)]
            if len(running) == 1:
                break
    means = {move: fmean(earned) for move, earned in scores.items() if earned}
    top = max(sum(scores[move]) for move in running)
    return [move for move in running if sum(scores[move]) == top], means


def _scores(
    moves: Sequence[Move],
    samples: Iterable[Distribution],
    judge: Judge,
    score: Callable[[Distribution, Move], float],
    effort: Effort,
) -> Iterator[dict[Move, float]]:
    """For each layout that the effort allows, the scores of the moves that are then listed."""
    enough, judge.limit = judge.work + effort.nodes, judge.work + effort.limit
    for done, layout in enumerate(islice(samples, effort.most), 1):
        try:
            yield {move: score(layout, move) for move in moves}
        except OutOfWork:
            return
        if done >= effort.least and judge.work > enough:
            return


def _clearly_behind(scores: list[float], lead: list[float]) -> bool:
    gaps = [ahead - behind for ahead, behind in zip(lead, scores, strict=True)]
    return sum(gaps) > 2.3 * sqrt(sum(gap * gap for gap in gaps))
