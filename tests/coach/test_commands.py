import json
from statistics import fmean

import numpy as np
import pytest
from django.core.management.base import CommandError

from games.engine.patience import fitting, network
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.golf.rules import Golf
from games.engine.patience.solving import solve
from games.engine.record import Record
from games.measured import deal_lists, files
from games.measured.levels import pool_of
from games.measured.patience import Tip
from tests.coach.positions import ADVISED, name, wandered
from tests.commands import lines, output


@pytest.mark.parametrize("rules", [one for one in ADVISED if one.variant == "standard"], ids=name)
def test_hint(rules):
    record = wandered(rules, 7, 0)
    [line] = lines(f"hint {rules.slug} {record.deal}")
    assert line["move"] in rules.legal_moves(record.state)
    assert line["reason"].endswith(".") and 0 <= line["chance"] <= 1


def test_survey_lists_the_deals_in_order_and_sums_them_up():
    easy = pool_of(Golf(), "easy")[0]
    hard = pool_of(Golf(), "hard")[0]
    *rounds, total = lines(f"survey golf {hard} {easy} --player greedy")
    assert [(line["deal"], line["status"]) for line in rounds] == [(hard, "lost"), (easy, "won")]
    assert Record(Golf(), easy).play_all(rounds[1]["moves"]).status == "won"
    assert (total["won"], total["played"]) == (1, 2) and total["low"] < 0.5 < total["high"]


def test_survey_gives_the_same_on_two_processes():
    command = "survey golf 1-6 --player random"
    assert lines(f"{command} --jobs 2") == lines(command)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("hint golf 1 --moves 7S-3", "7S-3"),
        ("hint golf 1 --seats 3", "played alone"),
        ("survey golf 1", "--player"),
        ("survey golf 1 --player keep-gap", "no player “keep-gap”.*longest-run"),
        ("survey solo 1 --player greedy", "solo"),
        ("survey golf 0 --player greedy", "0"),
        ("survey golf 1 --player greedy --variant one-pass", "one-pass"),
        ("survey golf 1 --player greedy --jobs 0", "above 0"),
        ("grade chess", "chess"),
        ("train golf --size x", "above 0"),
        ("measure-patience golf --part all", "--part"),
        ("measure-patience golf --size 99999999999", "at most"),
        (f"measure-patience golf --into {__file__}", "Nothing can be written"),
    ],
)
def test_bad_input_is_named(command, cause):
    with pytest.raises(CommandError, match=cause):
        output(command)


def test_an_ended_round_has_no_hint():
    moves = ",".join(lines("survey golf 1 --player greedy")[0]["moves"])
    with pytest.raises(CommandError, match="has ended"):
        output(f"hint golf 1 --moves {moves}")


def test_grade_finds_the_stored_deals_and_keeps_a_daily_list(tmp_path):
    output(f"grade aces-up --size 3 --into {tmp_path}")
    days = deal_lists.read("aces-up.daily", tmp_path)
    assert {solve(Record(AcesUp(), deal)).verdict for deal in days} == {"winnable"}
    for part in ("standard.easy", "standard.medium", "aces-only.hard"):
        stored = deal_lists.shipped(f"aces-up.{part}")
        assert deal_lists.read(f"aces-up.{part}", tmp_path) == stored[:3]
    assert "kept" in output(f"grade aces-up --part daily --size 5 --into {tmp_path}")
    assert len(json.loads((tmp_path / "aces-up.daily.json").read_text())["deals"]) == 3


def test_grade_names_the_missing_daily_list(tmp_path):
    with pytest.raises(CommandError, match="no daily deals yet"):
        output(f"grade golf --part daily-levels --into {tmp_path}")


def test_a_measured_tip_is_the_difference_of_two_surveys(tmp_path):
    output(f"measure-patience golf --part tips --size 30 --into {tmp_path}")
    tip = files.read(tmp_path, "golf", "tips", Tip)[0]._asdict()
    one, other = (
        lines(f"survey golf 1-30 --player {tip[key]}")[-1] for key in ("player", "without")
    )
    assert tip["cards_left"].mean == pytest.approx(
        one["cards_left"] - other["cards_left"], abs=1e-5
    )
    assert tip["cards_left"].low < tip["cards_left"].mean < 0


def test_training_learns_and_its_weights_survive_storage(tmp_path):
    weights = fitting.first_weights(AcesUp(), tmp_path)
    shares = list(fitting.train(AcesUp(), weights, 15_000))
    assert fmean(shares[5:]) > 0.02
    network.save(weights, network.path_of("aces-up", "standard", tmp_path))
    stored = network.weights_of("aces-up", "standard", tmp_path)
    assert np.abs(stored - weights).max() < np.abs(weights).max() / 200


def test_calibration_corrects_an_estimate_that_is_too_high():
    samples = [((1, 0, 0, 0), trial % 4 == 0) for trial in range(4000)]
    assert fitting.fitted_factors(samples)[0] == pytest.approx(np.log(1 / 3), abs=0.01)


def test_grade_gives_up_on_a_level_that_no_deal_has(tmp_path, monkeypatch):
    monkeypatch.setattr("games.management.commands.grade.has_level", lambda *_: False)
    with pytest.raises(CommandError, match="none of the deals from 1 to 50000 fits"):
        output(f"grade accordion --part levels --size 1 --into {tmp_path}")
