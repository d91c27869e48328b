"""`solve`, `verdicts` and `benchmark`, as people call them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError

from games import benchmarks
from games.benchmarks import solvers
from games.benchmarks.solvers import speed
from games.benchmarks.solvers.plain import can_win
from games.boards.catalog import PATIENCE_GAMES
from games.engine.deals import numbered_deck
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.golf.rules import Golf
from games.engine.patience.solving import Solution
from games.engine.record import Record
from games.measured import verdicts
from tests.commands import lines, output

MANAGE = Path(__file__).resolve().parents[2] / "manage.py"


def in_a_shell(*arguments):
    return subprocess.run([sys.executable, MANAGE, *arguments], capture_output=True, text=True)


def test_solve_answers_in_the_order_asked():
    answers = lines("solve", "golf", "7", "1-2")
    assert [line["deal"] for line in answers] == [7, 1, 2]
    lost, won = answers[1:]
    assert (lost["verdict"], lost["moves"]) == ("unwinnable", [])
    assert won["verdict"] == "winnable"
    assert Record(Golf(), 2).play_all(won["moves"]).status == "won"
    assert won["seconds"] > 0


def test_solve_takes_a_variant_and_prints_the_line_for_people():
    heading, line = output("solve", "golf", "1", "--variant", "wrap").splitlines()
    assert heading.startswith("Deal 1: winnable")
    assert Record(Golf("wrap"), 1).play_all(line.split()).status == "won"


def test_solve_gives_the_rest_of_a_line_after_moves():
    (line,) = lines("solve", "aces-up", "34", "--moves", "5d, deal")
    assert Record(AcesUp(), 34).play_all(["5D", "deal", *line["moves"]]).status == "won"


def test_solve_reads_a_deck(tmp_path):
    (tmp_path / "deck").write_text(" ".join(numbered_deck(2)))
    (line,) = lines("solve", "golf", "--deck", tmp_path / "deck")
    assert (line["deal"], line["verdict"]) == (None, "winnable")


def test_solve_out_of_time_says_unknown_even_for_a_deal_with_a_stored_verdict():
    assert verdicts.verdict_of(Golf(), 1)
    assert "unknown" in output("solve", "golf", "1", "--seconds", "1e-12")


def test_solve_gives_the_same_answers_on_two_processes():
    alone = lines("solve", "golf", "1-12")
    run = in_a_shell("solve", "golf", "1-12", "--jobs", "2", "--json")
    shared = [json.loads(line) for line in run.stdout.splitlines()]
    assert [line | {"seconds": 0} for line in shared] == [line | {"seconds": 0} for line in alone]


def test_an_illegal_move_on_another_process_is_one_sentence():
    run = in_a_shell("solve", "golf", "1-9", "--jobs", "2", "--moves", "JD")
    assert run.returncode != 0
    (sentence,) = run.stderr.splitlines()
    assert "Move 1 (JD)" in sentence


def test_verdicts_rebuilds_the_shipped_files(tmp_path):
    printed = output("verdicts", "aces-up", "Golf", "--deals", "8", "--into", tmp_path / "new")
    names = sorted(path.stem for path in (tmp_path / "new").iterdir())
    assert names == sorted(line.partition(":")[0] for line in printed.splitlines())
    assert {"golf.wrap", "aces-up.standard", verdicts.LONE_CARDS_STAY} <= set(names)
    for name in names:
        shipped = verdicts.read_letters(verdicts.FOLDER, name)
        assert verdicts.read_letters(tmp_path / "new", name) == shipped[:8]


def test_verdicts_names_a_folder_that_it_cannot_write(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match="Nothing can be written"):
        output("verdicts", "golf", "--deals", "1", "--into", tmp_path / "file")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve solo 1", "no game “solo”"),
        ("solve golf", "Name the deals"),
        ("solve golf 0", "no deal 0"),
        ("solve golf 9-3", "backwards"),
        ("solve golf 1 --variant easy", "no variant “easy”"),
        ("solve golf 1 --moves deal,xx", r"Move 2 \(xx\)"),
        ("solve golf 1 --seconds 0", "not a number above 0"),
        ("solve golf 1 --seconds nan", "not a number above 0"),
        ("solve golf 1 --jobs 0", "not a whole number"),
        ("solve golf --deck {folder}/absent", "cannot be read"),
        ("verdicts solo --into {folder}", "no game “solo”"),
        ("verdicts --deals 0 --into {folder}", "not a whole number"),
        ("verdicts --deals 2147483648 --into {folder}", "--deals can be .* at most"),
        ("benchmark nothing", "no benchmark “nothing”.*solvers"),
    ],
)
def test_bad_input_names_its_cause(line, cause, tmp_path):
    with pytest.raises(CommandError, match=cause):
        output(*(word.format(folder=tmp_path) for word in line.split()))


def test_benchmark_finds_a_new_part_and_judges_its_rows(tmp_path, monkeypatch):
    (tmp_path / "_helper.py").touch()
    (tmp_path / "sample.py").write_text(
        '"""A sample."""\n'
        "from games.benchmarks import Reading\n"
        "def run(quick):\n"
        "    yield Reading('fast', 3, 'ms', at_most=3)\n"
        "    yield Reading('often', 98, '%', at_least=99)\n"
        "    yield Reading('size', 1 if quick else 2)\n"
    )
    monkeypatch.setattr(benchmarks, "__path__", [str(tmp_path)])
    rows = [(row["part"], row["figure"], row["met"]) for row in lines("benchmark", "--quick")]
    assert rows == [("sample", 3, True), ("sample", 98, False), ("sample", 1, None)]
    *_, heading, fast, often, size = output("benchmark", "sample").splitlines()
    assert heading == "sample: A sample."
    assert fast.split() == ["fast", "3", "ms", "at", "most", "3", "met"]
    assert often.endswith("MISSED")
    assert size.split() == ["size", "2"]


def test_benchmark_measures_a_solver(monkeypatch):
    monkeypatch.setattr(solvers, "PATIENCE_GAMES", {"golf": PATIENCE_GAMES["golf"]})
    monkeypatch.setattr(speed, "_PATIENCE", 1)
    rows = {row["name"]: row for row in lines("benchmark", "solvers", "--quick")}
    assert rows["golf.wrap: mean"]["at_most"] == 3.5
    assert "lower bound" in rows["golf.standard: against a plain search"]["note"]
    assert 1 < rows["golf: memory"]["figure"] < 256


def test_benchmark_counts_an_unknown_as_too_slow(monkeypatch):
    monkeypatch.setattr(speed, "solve", lambda *arguments: Solution("unknown"))
    [row] = speed.from_the_start(AcesUp(), 3)
    assert (row.figure, row.met) == (0, False)


def test_a_plain_search_that_is_stopped_gives_no_verdict():
    assert can_win(Golf(), Record(Golf(), 1).state, seconds=-1) is None
