"""How long `solve` takes, the tidying and the replay of its line included."""

from math import inf
from random import Random
from statistics import fmean, median
from time import process_time

from games.benchmarks import Reading
from games.benchmarks._timing import at_share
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
}
_MEAN_MILLISECONDS = {"golf": 3.5}
_MID_ROUND_NODES = 10_000_000


def milliseconds(record: AnyRecord, nodes: int = MOST_NODES) -> float:
    """The CPU time to a verdict; infinite if there was none."""
    started = process_time()
    verdict = solve(record, inf, nodes).verdict
    return inf if verdict == "unknown" else 1000 * (process_time() - started)


def from_the_start(rules: AnyPatience, deals: int) -> Reading:
    name = name_of(rules)
    times = sorted(milliseconds(Record(rules, deal)) for deal in range(1, deals + 1))
    note = f"deals 1-{deals}; {_spread(times)}"
    if name not in _DEADLINES:
        target = _MEAN_MILLISECONDS.get(rules.slug)
        return Reading(f"{name}: mean", fmean(times), "ms", at_most=target, note=note)
    share, deadline = _DEADLINES[name]
    label = f"{name}: within {deadline} ms"
    return Reading(label, _percent_within(times, deadline), "%", at_least=share, note=note)


def in_mid_round(rules: AnyPatience, deals: int) -> Reading:
    records = (_carelessly_begun(rules, deal) for deal in range(1, deals + 1))
    times = sorted(milliseconds(record, _MID_ROUND_NODES) for record in records)
    name = f"{name_of(rules)}: mid-round, within 1000 ms"
    return Reading(name, _percent_within(times, 1000), "%", note=f"deals 1-{deals}, random moves")


def _carelessly_begun(rules: AnyPatience, deal: int) -> AnyRecord:
    """A position that is still open, somewhere in a round of random moves."""
    chance, record = Random(deal), Record(rules, deal)
    while moves := rules.legal_moves(record.state):
        record = record.play(chance.choice(moves))
    return record.until(chance.randrange(len(record.moves)))


def _percent_within(times: list[float], deadline: float) -> float:
    return 100 * sum(time <= deadline for time in times) / len(times)


def _spread(rising: list[float]) -> str:
    slow = at_share(rising, 0.99)
    return (
        f"mean {fmean(rising):.1f}, median {median(rising):.1f}, "
        f"99th percentile {slow:.0f}, worst {rising[-1]:.0f} ms"
    )
