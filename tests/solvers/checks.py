from math import inf

from games.benchmarks.solvers.plain import can_win
from games.engine.patience.budget import Budget
from games.engine.patience.catalog import parts_of
from games.engine.patience.lines import wins


def winning_line(rules, state):
    """The solver's line, once the rules have accepted it; None for a lost position."""
    line = parts_of(rules).solver().search(rules, state, Budget(inf))
    assert line is None or wins(rules, state, line)
    return line


def assert_agrees_with_brute_force(rules, states):
    truths = [can_win(rules, state) for state in states]
    for state, truth in zip(states, truths, strict=True):
        assert (winning_line(rules, state) is not None) == truth, state
    assert min(truths.count(True), truths.count(False)) >= len(states) / 10, "a one-sided sample"
