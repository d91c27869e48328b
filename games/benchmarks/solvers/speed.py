"""How long `solve` takes, the tidying and the replay of its line included."""

from collections.abc import Iterator
from math import inf
from random import Random
from statistics import fmean, median

from games.benchmarks import Reading
from games.benchmarks._timing import at_share, timed
from games.benchmarks.solvers.plain import can_win
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import solve
from games.engine.record import AnyRecord, Record
from games.measured.verdicts import MOST_NODES, name_of

# The percentage of deals to decide, and within how many milliseconds.
_DEADLINES = {
    "aces-up.standard": (99, 1000),
    "aces-up.aces-only": (99, 100),
    "pyramid.standard": (99, 100),
    "pyramid.one-pass": (99, 100),
    "accordion.standard": (99.9, 1000),
    "klondike.standard": (93, 1000),
    "klondike.draw-three": (97, 1000),
    "freecell.three-cells": (None, 1000),
    "freecell.two-cells": (None, 1000),
}
_MEAN_MILLISECONDS = {"golf": 3.5, "tripeaks": 2}
_MEDIAN_MOVES = {"klondike": 170, "freecell": 125}
# These solvers were tuned on low numbers, and take longer.
_FRESH_DEALS = dict.fromkeys(_MEDIAN_MOVES, range(3_000_001, 3_001_001))
_MID_ROUND_NODES, _MOST_RANDOM_MOVES = 10_000_000, 300
_LEAST_GAIN = 100
# The plain search could take hours, so it is stopped at this many times the solver's mean.
_PATIENCE = 400


def _solved(record: AnyRecord, nodes: int = MOST_NODES) -> tuple[float, int]:
    """The CPU milliseconds to a verdict, infinite if there was none, and the moves of its line."""
    seconds, solution = timed(solve, record, inf, nodes)
    return inf if solution.verdict == "unknown" else 1000 * seconds, len(solution.moves)


def from_the_start(rules: AnyPatience, count: int) -> Iterator[Reading]:
    name, deals = name_of(rules), _FRESH_DEALS.get(rules.slug, range(1, count + 1))[:count]
    found = sorted(_solved(Record(rules, deal)) for deal in deals)
    times = [time for time, _ in found]
    note = f"deals {deals[0]}-{deals[-1]}; {_spread(times)}"
    if name in _DEADLINES:
        share, deadline = _DEADLINES[name]
        label = f"{name}: within {deadline} ms"
        yield Reading(label, _percent_within(times, deadline), "%", at_least=share, note=note)
    else:
        target = _MEAN_MILLISECONDS.get(rules.slug)
        yield Reading(f"{name}: mean", fmean(times), "ms", at_most=target, note=note)
    if most := _MEDIAN_MOVES.get(rules.slug):
        moves = median(length for _, length in found if length)
        yield Reading(f"{name}: median line", moves, "moves", at_most=most)


def in_mid_round(rules: AnyPatience, deals: int) -> Reading:
    records = (_carelessly_begun(rules, deal) for deal in range(1, deals + 1))
    times = sorted(_solved(record, _MID_ROUND_NODES)[0] for record in records)
    name = f"{name_of(rules)}: mid-round, within 1000 ms"
    return Reading(name, _percent_within(times, 1000), "%", note=f"deals 1-{deals}, random moves")


def against_plain_search(rules: AnyPatience, deals: int) -> Reading:
    records = [Record(rules, deal) for deal in range(1, deals + 1)]
    solver_seconds = sum(_solved(record)[0] for record in records) / 1000
    allowance, note = _PATIENCE * solver_seconds / deals, f"deals 1-{deals}"
    seconds, wins = timed(lambda: [can_win(rules, record.state, allowance) for record in records])
    if stopped := wins.count(None):
        note += f"; a lower bound, as {stopped} plain searches were stopped at {allowance:.1f} s"
    name = f"{name_of(rules)}: against a plain search"
    return Reading(name, seconds / solver_seconds, "times", at_least=_LEAST_GAIN, note=note)


def _carelessly_begun(rules: AnyPatience, deal: int) -> AnyRecord:
    """A position that is still open, somewhere in a round of random moves."""
    chance, record = Random(deal), Record(rules, deal)
    while (moves := rules.legal_moves(record.state)) and len(record.moves) < _MOST_RANDOM_MOVES:
        record = record.play(chance.choice(moves))
    return record.until(chance.randrange(len(record.moves)))


def _percent_within(times: list[float], deadline: float) -> float:
    return 100 * sum(time <= deadline for time in times) / len(times)


def _spread(times: list[float]) -> str:
    rising = [time for time in times if time < inf] or [inf]
    slow = at_share(rising, 0.99)
    return (
        f"mean {fmean(rising):.1f}, median {median(rising):.1f}, "
        f"99th percentile {slow:.0f}, worst {rising[-1]:.0f} ms, "
        f"{times.count(inf)} undecided"
    )
