"""A plain depth-first search over the readable rules: the yardstick for speed and for verdicts.

It tries every legal move, and prunes nothing but positions that it has already seen.
"""

from collections.abc import Callable, Hashable
from math import inf
from time import process_time
from typing import Any

from games.engine.patience.rules import AnyPatience

# States also record the order in which cards have left, which no later move depends on.
_ESSENCE: dict[str, Callable[[Any], Hashable]] = {
    "aces-up": lambda state: (state.piles, len(state.stock)),
    "golf": lambda state: (state.columns, state.waste[-1], len(state.stock)),
    "pyramid": lambda state: state,
    "accordion": lambda state: state.row,
}
_CLOCK_EVERY = 256


def can_win(rules: AnyPatience, start: Any, seconds: float = inf) -> bool | None:
    """None if `seconds` of CPU time did not suffice."""
    essence = _ESSENCE[rules.slug]
    deadline = process_time() + seconds
    seen, waiting = set[Hashable](), [start]
    while waiting:
        state = waiting.pop()
        if (key := essence(state)) in seen:
            continue
        seen.add(key)
        if rules.status(state) == "won":
            return True
        if len(seen) % _CLOCK_EVERY == 0 and process_time() > deadline:
            return None
        # The rules list `deal` last, and so it is tried last.
        waiting += [rules.apply(state, move) for move in reversed(rules.legal_moves(state))]
    return False
