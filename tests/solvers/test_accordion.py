"""A beam may call a row lost only if it has dropped nothing."""

from math import inf

import pytest

from games.benchmarks.solvers.plain import can_win
from games.engine.patience.accordion import solver
from games.engine.patience.accordion.rules import Accordion
from games.engine.patience.solving import solve
from games.engine.record import Record
from tests.solvers.checks import assert_agrees_with_brute_force
from tests.solvers.positions import open_positions

RULES = Accordion()


def test_agrees_with_brute_force():
    assert_agrees_with_brute_force(RULES, open_positions(RULES, 300))


@pytest.mark.parametrize(("width", "room"), [(1, 1000), (1000, 3)], ids=["narrow", "cramped"])
def test_a_beam_that_dropped_rows_proves_nothing(width, room, monkeypatch):
    monkeypatch.setattr(solver, "_NARROW_WIDTHS", (width,))
    monkeypatch.setattr(solver, "_WIDE_WIDTHS", ())
    monkeypatch.setattr(solver, "_MOST_ROWS", room)
    verdicts = {
        solve(Record(RULES, state.row), inf).verdict
        for state in open_positions(RULES, 200)
        if can_win(RULES, state)
    }
    assert verdicts == {"winnable", "unknown"}
