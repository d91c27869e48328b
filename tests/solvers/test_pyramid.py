"""Each of the Pyramid solver's shortcuts against brute force."""

from math import inf
from random import Random

import pytest

from games.benchmarks.solvers.plain import can_win
from games.engine.patience.pyramid import solver
from games.engine.patience.pyramid.rules import PLACES, Pyramid, State
from games.engine.patience.solving import solve
from games.engine.record import Record
from tests.solvers.checks import assert_agrees_with_brute_force, winning_line
from tests.solvers.positions import open_positions, small_pyramid

all_variants = pytest.mark.parametrize("rules", [*map(Pyramid, Pyramid.variants)], ids=str)


@all_variants
def test_agrees_with_brute_force(rules):
    assert_agrees_with_brute_force(rules, open_positions(rules, 400))


@all_variants
def test_agrees_with_brute_force_where_kings_lie_in_the_talon(rules):
    states = [
        state
        for state in open_positions(rules, 300)
        if any(card[0] == "K" for card in (*state.waste[-2:], *state.stock[:2]))
    ]
    assert_agrees_with_brute_force(rules, states)


@all_variants
def test_a_table_that_forgets_costs_time_but_no_verdict(rules, monkeypatch):
    monkeypatch.setattr(solver, "_FIRST_SLOTS", 2)
    monkeypatch.setattr(solver, "_MOST_SLOTS", 2)
    assert_agrees_with_brute_force(rules, open_positions(rules, 100))


def test_the_same_cards_are_tried_again_at_an_earlier_time():
    """These rare wins pass through cards that the search has already lost with, later on."""
    rules = Pyramid()
    small = small_pyramid(rules, Random(1283))
    assert can_win(rules, small)
    for state in (small, Record(rules, 153).state, Record(rules, 264).state):
        assert winning_line(rules, state)


def test_a_pair_within_the_talon_may_have_to_go_first():
    """The easier game never needs such a pair, but here it uncovers the waste."""
    state = State(("AS", *[None] * (PLACES - 1)), stock=("7H",), waste=("QS", "6H"))
    assert winning_line(Pyramid("one-pass"), state) == ["6H-7H", "AS-QS"]


def test_the_easier_game_refutes_most_lost_deals_at_once():
    solutions = [solve(Record(Pyramid(), deal), inf, nodes=50_000) for deal in range(1, 61)]
    verdicts = [solution.verdict for solution in solutions]
    assert verdicts.count("unwinnable") > 5 * (1 + verdicts.count("unknown"))
