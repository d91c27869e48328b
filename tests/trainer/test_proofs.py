"""The stored puzzles against a plain search, and the command that makes them."""

import dataclasses
import json
import os
from collections import Counter
from hashlib import sha256
from itertools import chain, islice, permutations
from random import Random
from statistics import fmean

import pytest
from django.core.management import call_command
from msgspec.structs import replace

from games.boards.catalog import GAMES, PATIENCE_GAMES, TRICK_GAMES
from games.engine.patience.catalog import parts_of
from games.engine.patience.playing import play
from games.engine.puzzles.mixing import Collection, Mix
from games.engine.puzzles.patience import FairSearch
from games.engine.puzzles.proving import candidate_at, proven
from games.engine.puzzles.puzzle import level_of
from games.engine.puzzles.tricks import OpenSearch
from games.engine.record import Record
from games.engine.tricks import casual
from games.measured import puzzles
from games.trainer.library import try_at
from tests.games import WITH_PUZZLES
from tests.solvers.checks import winning_line
from tests.trainer import plain

POSITIONS = {
    "klondike": (300, "f5d08fd291ed"),
    "freecell": (362, "a7776dd9442f"),
    "tripeaks": (373, "dee9502e73b0"),
    "aces-up": (631, "4b68d682a413"),
    "golf": (556, "7d996472d358"),
    "pyramid": (551, "1a017241eda3"),
    "accordion": (518, "9dd6373c974e"),
    "solo": (267, "ce087a2fa470"),
    "herzblatt": (278, "6f07414eafda"),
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


def test_klondikes_chances_are_reached_by_the_hints_and_not_beaten_by_open_cards():
    """Over every order of the face-down cards. No plain search gets through these positions."""
    count = len(puzzles.entries("klondike")) if os.environ.get("ALL_PUZZLES") else 4
    few = (one for one in sample("klondike", 300) if len([*chain(*one.record.state.face_down)]) < 4)
    for start in islice(few, count):
        rules, state = start.record.rules, start.record.state
        orders = []
        for cards in map(iter, permutations(chain(*state.face_down))):
            below = tuple(tuple(islice(cards, len(pile))) for pile in state.face_down)
            orders.append(dataclasses.replace(state, face_down=below))
        for move, chance in start.chances.items():
            afters = [rules.apply(one, move) for one in orders]
            assert fmean(plain.hints_win(rules, one) for one in afters) == pytest.approx(
                chance, abs=1e-6
            )
            if chance < start.puzzle.chance:
                share = fmean(winning_line(rules, one) is not None for one in afters)
                assert (share > 0) == (chance > 0) and share >= chance - 1e-6


@pytest.mark.parametrize("slug", [slug for slug in WITH_PUZZLES if slug != "klondike"])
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
            sidesteps = dict.fromkeys(exact if slug == "freecell" else (), start.puzzle.chance)
            assert sidesteps | one.chances == pytest.approx(exact, abs=1e-6), start.puzzle.id
            assert max(one.chances.values()) == start.puzzle.chance
            for move in set(one.chances) - set(one.right_moves):
                missed = one.play(move)
                assert missed.is_over and not missed.is_solved
                missed.ending.after(len(missed.ending.moves))


@pytest.mark.parametrize("slug", WITH_PUZZLES)
def test_there_are_enough_from_easy_to_hard_and_simple_play_is_far_behind(slug):
    stored = puzzles.read(slug)
    used = [one for one in stored if not one.retired]
    assert [one.id for one in stored] == list(range(1, len(stored) + 1))
    assert len(used) >= (300 if slug in PATIENCE_GAMES else 200)
    assert all(one.chance >= 0.5 and one.chance - one.simple_chance >= 0.25 for one in stored)
    assert min(sum(level_of(one.rating) == level for one in used) for level in range(3)) > 20
    assert all(one.ideas for one in used)
    assert {name for one in stored for name in one.ideas} <= set(GAMES[slug].training.ideas)
    count, pin = POSITIONS[slug]
    positions = [(one.deal, one.seats, one.moves, one.rating) for one in stored[:count]]
    assert sha256(repr(positions).encode()).hexdigest()[:12] == pin


@pytest.mark.parametrize("slug", WITH_PUZZLES)
def test_each_idea_of_a_move_has_a_text_and_sets_a_right_move_against_a_wrong_one(slug):
    names = set(GAMES[slug].training.ideas)
    for puzzle in puzzles.read(slug):
        for choice in puzzle.proof:
            right = {move for move, branch in choice.items() if branch.chance == puzzle.chance}
            for move, branch in choice.items():
                assert set(branch.ideas) <= names
                assert set(branch.ideas.values()) <= (
                    set(choice) - right if move in right else right
                )


@pytest.mark.parametrize("slug", ["aces-up", *TRICK_GAMES])
def test_no_idea_has_more_than_a_quarter(slug):
    ideas = Counter(one.idea for one in puzzles.in_use(slug))
    assert max(ideas.values()) <= ideas.total() / 4


@pytest.mark.parametrize(
    ("slug", "number", "idea", "key"),
    [
        ("aces-up", 77, "aces-last", ("TC-1", "AH-1")),
        ("aces-up", 11, "chain-reaction", ("AS-4", "AD-4")),
        ("pyramid", 38, "clear-the-way", ("2H-JS", "2H-JD")),
        ("solo", 35, "save-the-ten", ("TH", "JD")),
        ("solo", 32, "force-a-trump", ("JD", "TD")),
    ],
)
def test_the_idea_is_that_of_the_first_slip(slug, number, idea, key):
    record = try_at(slug, number).record
    rules = record.rules
    search = OpenSearch(rules, record.state) if slug in TRICK_GAMES else FairSearch(rules)
    ideas = proven(candidate_at(search, record)).ideas
    assert next(iter(ideas.items())) == (idea, key) and ideas == puzzles.puzzle(slug, number).ideas


def test_a_collection_retires_what_it_has_enough_of_and_wants_what_it_lacks():
    one = puzzles.puzzle("solo", 35)
    other = replace(one, ideas={"duck": ("JD", "AD")})
    found = Collection(Mix(4, idea=0.5), 4)
    for puzzle in (one, one, one, replace(other, retired=True)):
        found.add(puzzle)
    assert [each.retired for each in found.puzzles] == [False, False, True, True]
    assert (found.missing, found.most_wanted([one]), found.most_wanted([one, other])) == (
        2,
        None,
        other,
    )


@pytest.mark.parametrize("slug", WITH_PUZZLES)
def test_the_simple_player_misses_them(slug):
    for attempt in sample(slug, 25):
        rules = attempt.record.rules
        while not attempt.is_over:
            state = attempt.record.state
            if slug in TRICK_GAMES:
                attempt = attempt.play(casual.choose(rules, rules.view(state, state.course.turn)))
            else:
                attempt = attempt.play(parts_of(rules).endings().greedy(rules, state))
        assert attempt.chance < attempt.puzzle.chance


@pytest.mark.parametrize("slug", [slug for slug in WITH_PUZZLES if slug in PATIENCE_GAMES])
def test_the_simple_player_of_the_puzzles_is_greedy(slug):
    rules = PATIENCE_GAMES[slug].rules()
    for deal in range(1, 21):
        moves = play(rules, "greedy", deal).moves
        states = list(Record(rules, deal, moves).states())[:-1]
        assert tuple(parts_of(rules).endings().greedy(rules, state) for state in states) == moves


@pytest.mark.parametrize("slug", TRICK_GAMES)
def test_endings_are_for_soloists_and_defenders(slug):
    courses = [one.record.state.course for one in sample(slug, 25)]
    assert {course.turn == course.soloist for course in courses} == {True, False}


@pytest.mark.parametrize("slug", ["accordion", "solo"])
def test_the_command_cuts_the_same_puzzles_again_and_adds_to_them(slug, tmp_path, capsys):
    for size in ("1", "2"):
        call_command("cut-puzzles", slug, "--size", size, "--into", str(tmp_path))
    made = puzzles.read(slug, tmp_path)
    assert made == puzzles.read(slug)[: len(made)] and sum(not one.retired for one in made) == 2
    assert f"{slug}: 2 puzzles" in capsys.readouterr().out


def test_the_list_names_position_answers_and_address(capsys):
    call_command("puzzles", "solo", "--json")
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    [row] = [each for each in rows if each["id"] == 35]
    rules = TRICK_GAMES["solo"].rules(row["variant"], row["seats"])
    state = Record(rules, row["deal"], tuple(row["moves"])).state
    worth = plain.search(rules, state)
    assert row["best"] == [move for move in rules.legal_moves(state) if worth(state, move)]
    assert (len(rows), row["chance"], row["address"]) == (200, 1, "/solo/aufgabe/35/")


def test_no_pyramid_in_use_is_down_to_its_top_three_cards():
    records = (try_at("pyramid", one.id).record for one in puzzles.in_use("pyramid"))
    assert min(record.rules.cards_left(record.state) for record in records) == 4
