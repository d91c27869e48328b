"""The stored puzzles against a plain search, and the command that makes them."""

import json
import os
from hashlib import sha256
from random import Random

import pytest
from django.core.management import call_command

from games.catalog import GAMES, PATIENCE_GAMES, TRICK_GAMES
from games.engine.patience.playing import play
from games.engine.record import Record
from games.engine.tricks import casual
from games.measured import puzzles
from games.trainer.library import try_at
from tests.trainer import plain

FIRST_POSITIONS = {
    "aces-up": "fc770399c68b",
    "golf": "4cee29b36185",
    "pyramid": "4bf4484f9903",
    "accordion": "47d61cc2f7b4",
    "solo": "6f64ec47e829",
    "herzblatt": "c4405366c877",
}
"""Links and stored tries name a puzzle by its number, so these never change."""


def sample(slug, count):
    numbers = Random(slug).sample(range(1, len(puzzles.entries(slug)) + 1), count)
    return [try_at(slug, number) for number in numbers]


def choices(start):
    """A try at each position on a right line."""
    found = {0: start}
    waiting = [start]
    for one in waiting:
        for after in map(one.play, one.right_moves):
            if after.place not in found:
                found[after.place] = after
                waiting.append(after)
    return waiting


@pytest.mark.parametrize("slug", GAMES)
def test_every_chance_on_every_right_line_is_the_plain_searchs(slug):
    count = len(puzzles.entries(slug)) if os.environ.get("ALL_PUZZLES") else 4
    for start in sample(slug, count):
        rules = start.record.rules
        worth = plain.search(rules, start.record.state)
        every = choices(start)
        assert len(every) == len(start.puzzle.proof)
        for one in every:
            state = one.record.state
            exact = {move: float(worth(state, move)) for move in rules.legal_moves(state)}
            assert one.chances == pytest.approx(exact, abs=1e-6), start.puzzle.id
            assert max(one.chances.values()) == start.puzzle.chance
            for move in set(exact) - set(one.right_moves):
                missed = one.play(move)
                assert missed.is_over and not missed.is_solved
                missed.ending.after(len(missed.ending.moves))


@pytest.mark.parametrize("slug", GAMES)
def test_there_are_enough_from_easy_to_hard_and_simple_play_is_far_behind(slug):
    stored = puzzles.read(slug)
    size = 500 if slug in PATIENCE_GAMES else 200
    assert [one.id for one in stored[:size]] == list(range(1, size + 1))
    assert all(one.chance >= 0.5 and one.chance - one.simple_chance >= 0.25 for one in stored)
    assert sum(one.rating < 1000 for one in stored) > 5 < sum(one.rating >= 1400 for one in stored)
    assert {name for one in stored for name in one.ideas} <= set(GAMES[slug].training.ideas)
    positions = [(one.deal, one.seats, one.moves) for one in stored[:size]]
    assert sha256(repr(positions).encode()).hexdigest()[:12] == FIRST_POSITIONS[slug]


@pytest.mark.parametrize("slug", GAMES)
def test_the_simple_player_misses_them(slug):
    for attempt in sample(slug, 25):
        rules = attempt.record.rules
        while not attempt.is_over:
            state = attempt.record.state
            if slug in TRICK_GAMES:
                attempt = attempt.play(casual.choose(rules, rules.view(state, state.course.turn)))
            else:
                attempt = attempt.play(rules.parts.endings().greedy(rules, state))
        assert attempt.chance < attempt.puzzle.chance


@pytest.mark.parametrize("slug", PATIENCE_GAMES)
def test_the_simple_player_of_the_puzzles_is_greedy(slug):
    rules = PATIENCE_GAMES[slug].rules()
    for deal in range(1, 21):
        moves = play(rules, "greedy", deal).moves
        states = list(Record(rules, deal, moves).states())[:-1]
        assert tuple(rules.parts.endings().greedy(rules, state) for state in states) == moves


@pytest.mark.parametrize("slug", TRICK_GAMES)
def test_endings_are_for_soloists_and_defenders(slug):
    courses = [one.record.state.course for one in sample(slug, 25)]
    assert {course.turn == course.soloist for course in courses} == {True, False}


@pytest.mark.parametrize("slug", ["accordion", "solo"])
def test_the_command_cuts_the_same_puzzles_again_and_adds_to_them(slug, tmp_path, capsys):
    for size in ("1", "2"):
        call_command("cut-puzzles", slug, "--size", size, "--into", str(tmp_path))
    assert puzzles.read(slug, tmp_path) == puzzles.read(slug)[:2]
    assert f"{slug}: 2 puzzles" in capsys.readouterr().out


def test_the_list_names_position_answers_and_address(capsys):
    call_command("puzzles", "solo", "--json")
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    row = rows[6]
    rules = TRICK_GAMES["solo"].rules(row["variant"], row["seats"])
    state = Record(rules, row["deal"], tuple(row["moves"])).state
    worth = plain.search(rules, state)
    assert row["best"] == [move for move in rules.legal_moves(state) if worth(state, move)]
    assert (len(rows), row["id"], row["chance"], row["address"]) == (200, 7, 1, "/solo/aufgabe/7/")
