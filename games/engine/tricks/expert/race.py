"""Compares moves by searching one sampled distribution after another, within a budget."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from games.engine.game import Move
from games.engine.tricks.expert.judge import Judge, OutOfWork
from games.engine.tricks.expert.masks import Distribution

_LAYOUTS_A_CUT = 4


class Effort(NamedTuple):
    """Sampling stops at `most` layouts, or once `nodes` are spent and `least` layouts are done.

    At `limit` nodes it stops in any case, and the layout in hand does not count.
    """

    least: int
    most: int
    nodes: int
    limit: int


def race(
    moves: Sequence[Move],
    samples: Iterable[Distribution],
    judge: Judge,
    score: Callable[[Distribution, Move], float],
    effort: Effort,
) -> tuple[list[Move], dict[Move, float]]:
    """The moves with the best total, and every move's mean. Clear losers drop out early."""
    totals: dict[Move, list[float]] = {move: [] for move in moves}
    running = list(moves)
    for done, row in enumerate(scores(running, samples, judge, score, effort), 1):
        for move, earned in row.items():
            totals[move].append(earned)
        if done >= effort.least and done % _LAYOUTS_A_CUT == 0:
            lead = max((totals[move] for move in running), key=sum)
            running[:] = [move for move in running if not _clearly_behind(totals[move], lead)]
            if len(running) == 1:
                break
    means = {move: fmean(earned) for move, earned in totals.items() if earned}
    top = max(sum(totals[move]) for move in running)
    return [move for move in running if sum(totals[move]) == top], means


def scores(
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


def _clearly_behind(earned: list[float], lead: list[float]) -> bool:
    gaps = [ahead - behind for ahead, behind in zip(lead, earned, strict=True)]
    return sum(gaps) > 2.3 * sqrt(sum(gap * gap for gap in gaps))
