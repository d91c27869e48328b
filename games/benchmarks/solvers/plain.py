"""A plain depth-first search over the readable rules: the yardstick for speed and for verdicts.

It tries every legal move, and prunes nothing but positions that it has already seen.
"""

from collections.abc import Callable, Hashable
from math import inf
from time import process_time
from typing import Any

from games.engine.patience.rules import AnyPatience

# States also record the order in which cards have left, and that of equal piles. No move
# depends on either.
_ESSENCE: dict[str, Callable[[Any], Hashable]] = {
    "aces-up": lambda state: (state.piles, len(state.stock)),
    "golf": lambda state: (state.columns, state.waste[-1], len(state.stock)),
    "pyramid": lambda state: state,
    "accordion": lambda state: state.row,
    "klondike": lambda state: (
        frozenset(zip(state.face_down, state.columns, strict=True)),
        state.stock,
        state.waste,
    ),
    "freecell": lambda state: (frozenset(state.columns), frozenset(state.cells)),
    "tripeaks": lambda state: (state.peaks, state.waste[-1], len(state.stock)),
}
_CLOCK_EVERY = 256


def can_win(
    rules: AnyPatience, start: Any, seconds: float = inf, positions: float = inf
) -> bool | None:
    """None if so many `seconds` of CPU time or `positions` did not suffice."""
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
        if len(seen) % _CLOCK_EVERY == 0 and (process_time() > deadline or len(seen) > positions):
            return None
        # The rules list `deal` last, and so it is tried last.
        waiting += [rules.apply(state, move) for move in reversed(rules.legal_moves(state))]
    return False
