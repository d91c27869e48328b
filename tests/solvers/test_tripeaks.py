"""The shortcuts of the TriPeaks solver against brute force."""

from games.engine.patience.solving import solve
from games.engine.patience.tripeaks.rules import TriPeaks
from games.engine.record import Record
from tests.solvers.checks import assert_agrees_with_brute_force
from tests.solvers.positions import open_positions

RULES = TriPeaks()


def test_agrees_with_brute_force():
    assert_agrees_with_brute_force(RULES, open_positions(RULES, 80))


def test_agrees_with_brute_force_late_in_real_deals():
    """Needless deals on a winning line often lose it, and so test dealing no further."""
    states = []
    for record in (Record(RULES, deal) for deal in range(1, 40)):
        if line := solve(record).moves:
            late = record.play_all(line[:-12])
            states.append(late.play_all(["deal"] * max(len(late.state.stock) - 4, 0)).state)
    assert_agrees_with_brute_force(RULES, [s for s in states if RULES.status(s) == "playing"])
