"""Checks and tidies lines of moves, using nothing but the plain rules."""

from collections.abc import Callable, Iterable
from typing import Any

from games.engine.errors import IllegalMove
from games.engine.game import Move, Rules, StateT


def wins(rules: Rules[StateT, Any], state: StateT, line: Iterable[Move]) -> bool:
    try:
        for move in line:
            state = rules.apply(state, move)
    except IllegalMove:
        return False
    return rules.status(state) == "won"


def tidied(
    rules: Rules[StateT, Any], start: StateT, line: list[Move], suspect: Callable[[Move], bool]
) -> list[Move]:
    """A winning line without those suspect moves that it can do without."""
    while True:
        state, kept = start, []
        for place, move in enumerate(line):
            if not (suspect(move) and wins(rules, state, line[place + 1 :])):
                kept.append(move)
                state = rules.apply(state, move)
        if len(kept) == len(line):
            return kept
        line = kept
