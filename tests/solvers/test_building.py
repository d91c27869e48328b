"""The shortcuts of the Klondike and FreeCell solvers. Only a loss needs them to be sound, since the
rules replay every win."""

from contextlib import suppress
from itertools import pairwise
from math import inf
from random import Random

import pytest

from games.benchmarks.solvers.plain import can_win
from games.engine.patience.budget import Budget, OutOfBudget
from games.engine.patience.freecell import solver as freecell_solver
from games.engine.patience.freecell.moves import essence
from games.engine.patience.freecell.rules import FreeCell
from games.engine.patience.klondike import search as klondike_search
from games.engine.patience.klondike.packing import packed_state
from games.engine.patience.klondike.rules import Klondike
from games.engine.patience.playing import play
from games.engine.patience.solving import solve
from games.engine.record import Record
from tests.coach.positions import hinted

BUILDING = [game(variant) for game in (Klondike, FreeCell) for variant in game.variants]


def is_lost(rules, state, nodes=inf):
    """By the search alone, which is far quicker than spelling out a line."""
    budget = Budget(inf, None if nodes == inf else nodes)
    with suppress(OutOfBudget):
        if rules.slug == "freecell":
            return freecell_solver.plan(state, budget) is None
        return not klondike_search.Search(*packed_state(rules, state)).wins(budget)


def first_losses(rules, deals, nodes):
    """In rounds of simple play: the earliest position that so few nodes prove lost."""
    for deal in range(1, deals + 1):
        lost = None
        for state in reversed([*Record(rules, deal, play(rules, "greedy", deal).moves).states()]):
            if not is_lost(rules, state, nodes):
                break
            lost = state
        if lost and rules.status(lost) == "playing":
            yield lost


@pytest.mark.parametrize(
    ("rules", "deals", "nodes", "least"),
    [(Klondike(), 30, 3, 2), (Klondike("draw-three"), 20, 15, 7)]
    + [(FreeCell(variant), 30, 300, 12) for variant in FreeCell.variants],
    ids=str,
)
def test_the_plain_search_finds_no_win_in_a_lost_position(rules, deals, nodes, least):
    found = [can_win(rules, one, positions=1500) for one in first_losses(rules, deals, nodes)]
    assert True not in found and found.count(False) >= least


@pytest.mark.parametrize("rules", BUILDING, ids=str)
def test_no_legal_moves_lead_from_a_lost_position_to_a_win(rules):
    """A move that a shortcut had wrongly left out would, also where a plain search cannot end."""
    dice, tried = Random(1), 0
    for state in first_losses(rules, 25, 400):
        for _ in range(12):
            if following := [rules.apply(state, move) for move in rules.legal_moves(state)]:
                assert all(is_lost(rules, one) for one in following), state
                state, tried = dice.choice(following), tried + len(following)
    assert tried > 200


def test_cutting_a_line_that_is_lost_when_drawing_one_changes_no_verdict(monkeypatch):
    rules = Klondike("draw-three")
    starts = [Record(rules, deal).state for deal in range(1, 80)]
    cutting = [is_lost(rules, state, 30_000) for state in starts]
    monkeypatch.setattr(klondike_search.Search, "_cut_line", lambda *arguments: None)
    pairs = set(zip(cutting, (is_lost(rules, state, 30_000) for state in starts), strict=True))
    assert {pair for pair in pairs if None not in pair} == {(True, True), (False, False)}
    assert (True, None) in pairs or (False, None) in pairs


def test_microsofts_game_11982_is_lost_and_its_table_says_so(visitor):
    assert solve(Record(FreeCell(), 11982), inf).verdict == "unwinnable"
    told = [
        "cannot be won" in visitor.open(f"/en/freecell/deal/{deal}/").text("#prompt")
        for deal in (11982, 11983)
    ]
    assert told == [True, False]


@pytest.mark.parametrize("variant", FreeCell.variants)
def test_freecells_hints_never_come_back_to_a_position(variant):
    for deal in range(1, 6):
        passed = [essence(one.state) for _, one in hinted(Record(FreeCell(variant), deal))]
        assert len(set(passed)) == len(passed)


def test_klondikes_hint_says_when_the_stock_has_nothing_more_to_give():
    rules, said = Klondike("draw-three"), 0
    for deal in range(1, 13):
        steps = [*hinted(Record(rules, deal))]
        for (_, before), (hint, _) in pairwise(steps):
            if hint.reason in ("stock-spent", "last-move"):
                said += 1
                assert is_lost(rules, before.state)
                assert steps[-1][1].state.face_down == before.state.face_down
    assert said
