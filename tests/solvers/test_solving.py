"""What `solve` promises for every game: sound lines, and "unknown" when the budget ends."""

import subprocess
import sys
from math import inf

import pytest

from games.engine.notation import MAX_MOVES
from games.engine.patience import budget
from games.engine.patience.aces_up import phase
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.golf import solver as golf_solver
from games.engine.patience.golf.rules import Golf
from games.engine.patience.lines import wins
from games.engine.patience.solving import solve
from games.engine.record import Record
from games.engine.tricks.solo import Solo
from games.measured.verdicts import winnable_deals
from tests.solvers.positions import DEFAULTS, VARIANTS

default_variants = pytest.mark.parametrize("rules", DEFAULTS, ids=str)


def winnable_records(rules, count):
    return [Record(rules, deal) for deal in winnable_deals(rules)[:count]]


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_a_line_wins_and_has_no_move_to_spare(rules):
    for record in winnable_records(rules, 3):
        line = solve(record, inf).moves
        assert record.play_all(line).status == "won"
        for place in range(len(line)):
            assert not wins(rules, record.state, line[:place] + line[place + 1 :])


@default_variants
def test_solves_from_every_part_of_a_round(rules):
    (record,) = winnable_records(rules, 1)
    won = record.play_all(solve(record, inf).moves)
    for played in range(len(won.moves), 0, -5):
        begun = won.until(played)
        solution = solve(begun, inf)
        assert solution.verdict == "winnable"
        assert begun.play_all(solution.moves).status == "won"


def test_a_lost_round_is_unwinnable():
    record = Record(Golf(), 1)
    while moves := Golf().legal_moves(record.state):
        record = record.play(moves[-1])
    assert solve(record).verdict == "unwinnable"


@default_variants
def test_too_few_nodes_give_unknown_and_never_unwinnable(rules):
    verdicts = {
        solve(record, inf, nodes).verdict
        for record in winnable_records(rules, 6)
        for nodes in (0, 1, 10, 100, 1000, 10_000, 100_000)
    }
    assert verdicts == {"unknown", "winnable"}


@default_variants
def test_no_time_gives_unknown(rules):
    solution = solve(Record(rules, 2), seconds=0)
    assert (solution.verdict, solution.moves) == ("unknown", ())


def test_the_clock_stops_a_search_under_way(monkeypatch):
    ticks = iter(range(1000))
    monkeypatch.setattr(budget, "perf_counter", lambda: next(ticks))
    solution = solve(Record(AcesUp(), 150), seconds=3)
    assert solution.verdict == "unknown"
    assert solution.nodes > 0


@default_variants
def test_pausing_a_search_changes_no_verdict(rules, monkeypatch):
    records = [Record(rules, deal) for deal in range(1, 5)]
    whole = [solve(record, inf).verdict for record in records]
    monkeypatch.setattr(budget, "_SLICE_NODES", 50)
    assert [solve(record, inf).verdict for record in records] == whole


def test_a_full_list_of_positions_gives_unknown(monkeypatch):
    monkeypatch.setattr(phase, "MOST_POSITIONS", 18)
    assert solve(Record(AcesUp(), 2), inf).verdict == "unknown"


def test_memory_that_the_system_refuses_gives_unknown(monkeypatch):
    def refuse(*arguments):
        raise MemoryError

    assert solve(Record(Golf(), 2)).verdict == "winnable"
    monkeypatch.setattr(golf_solver, "_stock_after", refuse)
    assert solve(Record(Golf(), 2)).verdict == "unknown"


def test_a_line_that_the_rules_refuse_is_never_shown(monkeypatch):
    assert solve(Record(Golf(), 2)).verdict == "winnable"
    monkeypatch.setattr(golf_solver, "_spelled", lambda *arguments: ["deal"])
    with pytest.raises(AssertionError, match="rules refuse"):
        solve(Record(Golf(), 2))


def test_a_line_too_long_for_the_round_is_not_offered():
    record = Record(AcesUp("any-pile"), 1, ("JD-2", "JD-1") * (MAX_MOVES // 2 - 5))
    assert solve(record).verdict == "unknown"


def test_refuses_a_trick_game():
    with pytest.raises(TypeError):
        solve(Record(Solo(), 1))


def test_what_web_workers_import_loads_neither_numba_nor_numpy():
    program = (
        "import sys, games.measured.verdicts, games.engine.patience.solving;"
        "print(*{'numba', 'numpy', 'django'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert run.stdout.strip() == b""
