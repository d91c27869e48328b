"""`deal` and `replay`, run as a person would run them."""

import json
import subprocess
import sys

import pytest

from games.engine.deals import numbered_deck
from tests.rounds import recorded
from tests.server import ROOT


def run(*arguments, typed=""):
    command = [sys.executable, ROOT / "manage.py", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True)


def lines(*arguments, typed=""):
    return [json.loads(line) for line in run(*arguments, "--json", typed=typed).stdout.splitlines()]


def test_deal_answers_in_the_order_asked():
    answers = lines("deal", "aces-up", "7", "1-2")
    assert [(one["deal"], tuple(one["deck"])) for one in answers] == [
        (deal, numbered_deck(deal)) for deal in (7, 1, 2)
    ]


def test_replay_takes_a_deck_from_standard_input():
    won = recorded("golf")
    deck = " ".join(numbered_deck(won.deal))
    [answer] = lines("replay", "golf", "--deck", "-", "--moves", ",".join(won.moves), typed=deck)
    assert (answer["deal"], answer["status"], answer["legal"]) == (None, "won", [])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("replay", "aces-up", "1", "--moves", "2d JD"), "Move 2 (JD) cannot be played: The JD"),
        (("deal", "aces-up", "0"), "There is no deal 0"),
        (("deal", "poker", "1"), "no game “poker”"),
        (("deal", "golf", "1", "--variant", "x"), "no variant “x”"),
        (("deal", "golf", "--deck", "missing.txt"), "missing.txt cannot be read"),
        (("serve", "--port", "70000"), "Cannot listen"),
    ],
)
def test_bad_input_gets_one_sentence(arguments, cause):
    result = run(*arguments)
    assert result.returncode != 0
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1
