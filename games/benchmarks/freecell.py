"""Microsoft's 32,000 games of FreeCell, against Freecell Solver if that is installed."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from shutil import which
from time import process_time

from games.benchmarks import Reading
from games.engine.patience.budget import Budget, OutOfBudget
from games.engine.patience.freecell import solver
from games.engine.patience.freecell.rules import FreeCell
from games.engine.record import Record

_RIVAL = "freecell-solver-range-parallel-solve"


def run(quick: bool) -> Iterator[Reading]:
    solver.warm_up()
    count, won = 300 if quick else 32_000, {}
    starts = [Record(FreeCell(), deal).state for deal in range(1, count + 1)]
    started = process_time()
    for deal, state in enumerate(starts, 1):
        with suppress(OutOfBudget):
            won[deal] = solver.plan(state, Budget(inf)) is not None
    seconds = process_time() - started
    note = f"deals 1-{count}; lost: {[deal for deal in won if not won[deal]]}"
    yield Reading("freecell: undecided", count - len(won), "deals", at_most=0, note=note)
    yield Reading("freecell: search without its line, mean", 1000 * seconds / count, "ms")
    if which(_RIVAL):
        before = sum(os.times()[2:4])
        subprocess.run(
            [_RIVAL, "1", *[str(count)] * 2, "-l", "lg"], capture_output=True, check=True
        )
        theirs = max(sum(os.times()[2:4]) - before, 0.01)
        note = f"it took {1000 * theirs / count:.2f} ms a deal"
        yield Reading("freecell: against Freecell Solver", seconds / theirs, "times", None, 5, note)
