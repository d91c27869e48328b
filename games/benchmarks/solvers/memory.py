"""The most memory that a search allocates, whether it then touches it or not.

Kernels allocate nothing themselves, so `tracemalloc` sees it all.
"""

import tracemalloc
from contextlib import suppress
from math import inf
from typing import Any

from games.benchmarks import Reading
from games.engine.deals import numbered_deck
from games.engine.patience.accordion import rules as accordion
from games.engine.patience.budget import Budget, OutOfBudget
from games.engine.patience.catalog import parts_of
from games.engine.patience.parts import needed
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import solve
from games.engine.record import Record
from games.measured.verdicts import MOST_NODES

_TARGET_MEGABYTES = 256
_QUICK_NODES = 1_000_000


def of_a_long_search(rules: AnyPatience, quick: bool) -> Reading:
    state, note = _hard_position(rules, 10 if quick else 500)
    budget = Budget(inf, _QUICK_NODES if quick else MOST_NODES)
    tracemalloc.start()
    with suppress(OutOfBudget):
        needed(parts_of(rules).solver)().search(rules, state, budget)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    note += f"; {budget.spent:,} positions"
    return Reading(f"{rules.slug}: memory", megabytes, "MB", at_most=_TARGET_MEGABYTES, note=note)


def _hard_position(rules: AnyPatience, deals: int) -> tuple[Any, str]:
    if isinstance(rules, accordion.Accordion):
        # No numbered deal comes near the widest beam. A lost row with many moves does.
        *others, stray = numbered_deck(1)
        row = (*(card for card in others if not accordion.matches(card, stray)), stray)
        return accordion.State(row), "a row whose last card matches no other"
    hardest = max(range(1, deals + 1), key=lambda deal: solve(Record(rules, deal), inf).nodes)
    return Record(rules, hardest).state, f"deal {hardest}, the hardest of 1-{deals}"
