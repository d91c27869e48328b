"""`measure-tricks`, and the figures that it has left for the pages."""

import json
from itertools import count, islice

import pytest
from django.core.management import CommandError

from games.engine.deals import numbered_deck
from games.engine.record import Record
from games.engine.tricks.arena import play_out, rotate
from games.engine.tricks.habits import MEASURED_HABITS, MISTAKES, bot_name
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.lively import lively_among
from games.engine.tricks.solo import Solo
from games.engine.tricks.trials import forks
from games.measured import tricks as measured
from tests.commands import lines, output

each_game = pytest.mark.parametrize("game", [Solo, Herzblatt])


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(measured, "FOLDER", tmp_path)
    return tmp_path


def arena_total(rules, deals, players):
    """On the deals that `measure-tricks` plays."""
    *_, last = islice(lively_among(rules, count(1_000_001)), deals)
    command = f"arena {rules.slug} 1000001-{last} --lively --variant redeal --bots {players}"
    return lines(command)[-1]


@each_game
def test_forks_give_the_same_effect_as_playing_every_hand_twice(game):
    rules, habits, effects = game(), MEASURED_HABITS[game.slug], set()
    for deal in range(1, 16):
        start = rules.start(numbered_deck(deal, rules.pack))
        usual = play_out(rules, start, ["casual"] * 4).settlement.stakes
        for habit, found in forks(rules, habits, deal).items():
            for seat, hand in enumerate(rotate(rules, bot_name(habit), "casual", deal)):
                gain = hand.settlement.stakes[seat] - usual[seat]
                effect = sum(fork.effect for fork in found if fork.seat == seat)
                assert effect == (gain if habit in MISTAKES else -gain)
                effects.add(effect)
    assert min(effects) < 0 < max(effects)


def test_what_is_written_is_read_back_and_agrees_with_the_arena(folder):
    output(f"measure-tricks Herzblatt --part tips --size 40 --into {folder}")
    tip = next(tip for tip in measured.tips("herzblatt") if tip.habit == "bid-on-hope")
    total = arena_total(Herzblatt("redeal"), 40, "with-bid-on-hope,casual")
    assert tip.effect == pytest.approx((total["mean"], total["low"], total["high"]), abs=1e-4)
    command = json.loads((folder / "herzblatt.tips.json").read_text())["command"]
    assert command == "solitaire measure-tricks herzblatt --part tips --size 40"


def test_every_table_size_is_measured(folder):
    output(f"measure-tricks solo --size 1 --into {folder}")
    assert [row.seats for row in measured.bidding("solo")] == [2, 3, 4, 5]
    row = measured.bidding("solo")[2]
    total = arena_total(Solo("redeal"), row.deals, "expert,expert")
    assert row.all_pass.mean == pytest.approx(total["all_pass"], abs=1e-4)
    assert row.soloist_stakes.mean == total["as_soloist"]["mean"]
    assert (len(measured.ladder("solo")), len(measured.ladder("solo", 3))) == (16, 4)
    assert row.seat_shares == total["soloist_seats"]
    chances = {
        each.kind: each.chance.mean for each in measured.hand_chances("solo") if each.seats == 4
    }
    assert chances[3, False, False] < 2 / 3 < chances[4, True, True]


def test_a_file_of_another_format_is_not_read(folder):
    (folder / "solo.tips.json").write_text(json.dumps({"format": 0, "command": "measure-tricks"}))
    with pytest.raises(ValueError, match="measure-tricks"):
        measured.tips("solo")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("golf", "no game “golf”"),
        ("--part luck", "invalid choice"),
        ("--size 0", "above 0"),
        ("--size 3000000000", "--size can be .* at most"),
        ("--into {folder}/file", "Nothing can be written"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause, folder):
    (folder / "file").touch()
    with pytest.raises(CommandError, match=cause):
        output(f"measure-tricks --into {folder} {arguments.format(folder=folder)}")


@each_game
def test_the_example_of_each_stored_tip_still_plays_as_stored(game):
    tips = measured.tips(game.slug)
    assert tuple(tip.habit for tip in tips) == MEASURED_HABITS[game.slug]
    for tip in tips:
        rules, example = game(tip.variant, tip.seats), tip.example
        assert example in forks(rules, [tip.habit], example.deal)[tip.habit]
        state = Record(rules, example.deal, example.moves).state
        assert state.course.turn == example.seat
        assert {example.move_with, example.move_without} <= set(rules.legal_moves(state))
        assert example.effect * tip.effect.mean > 0


@each_game
def test_every_table_is_a_contest(game):
    wins = [round(100 * row.soloist_wins.mean) for row in measured.bidding(game.slug)]
    assert 79 <= min(wins) <= max(wins) <= 85
