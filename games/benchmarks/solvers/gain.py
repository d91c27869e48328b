"""How many times faster a solver is than the plain search, on the same deals in the same run."""

from time import process_time

from games.benchmarks import Reading
from games.benchmarks.solvers.plain import can_win
from games.benchmarks.solvers.speed import timed
from games.engine.patience.rules import AnyPatience
from games.engine.record import Record
from games.measured.verdicts import name_of

_TARGET = 100
# The plain search could take hours, so it is stopped at this many times the solver's mean.
_PATIENCE = 400


def over_plain_search(rules: AnyPatience, deals: int) -> Reading:
    records = [Record(rules, deal) for deal in range(1, deals + 1)]
    solver_seconds = sum(timed(record)[0] for record in records) / 1000
    allowance = _PATIENCE * solver_seconds / deals
    started = process_time()
    stopped = [can_win(rules, record.state, allowance) for record in records].count(None)
    ratio = (process_time() - started) / solver_seconds
    note = f"deals 1-{deals}"
    if stopped:
        note += f"; a lower bound, as {stopped} plain searches were stopped at {allowance:.1f} s"
    return Reading(f"{name_of(rules)}: against a plain search", ratio, "times", _TARGET, note=note)
