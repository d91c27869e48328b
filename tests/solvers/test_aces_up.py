"""Each of the Aces Up solver's shortcuts against brute force."""

from math import inf
from random import Random

import numpy as np
import pytest

from games.benchmarks.solvers.plain import can_win
from games.engine.patience.aces_up import losses, position, solver
from games.engine.patience.aces_up.rules import PILES, AcesUp
from games.engine.patience.budget import Budget
from games.engine.patience.solving import solve
from games.engine.record import Record
from tests.solvers.checks import assert_agrees_with_brute_force, winning_line
from tests.solvers.positions import open_positions, small_aces_up

STANDARD, ACES_ONLY = AcesUp(), AcesUp("aces-only")
searched_variants = pytest.mark.parametrize("rules", [STANDARD, ACES_ONLY], ids=str)


def searcher(rules):
    return solver.Searcher(rules, Budget(inf))


@searched_variants
def test_agrees_with_brute_force(rules):
    assert_agrees_with_brute_force(rules, open_positions(rules, 150))


@searched_variants
def test_the_full_search_is_exact_without_the_searches_before_it(rules):
    for state in open_positions(rules, 80):
        assert searcher(rules).wins(state) == can_win(rules, state), state


@pytest.mark.parametrize(
    ("rules", "seeds"),
    [
        (STANDARD, [4850, 5290]),
        (ACES_ONLY, [551, 606, 1094, 1322, 1500, 1894, 2065, 2223, 2350, 2380, 2407, 2675, 2788]),
    ],
)
def test_finds_the_rare_small_wins_that_need_a_withheld_card(rules, seeds):
    for seed in seeds:
        state = small_aces_up(rules, Random(seed))
        assert can_win(rules, state)
        assert not searcher(rules).wins(state, never_withhold=True)
        assert winning_line(rules, state)


@pytest.mark.parametrize(
    ("rules", "deal"),
    [*((STANDARD, deal) for deal in (34, 183, 368)), *((ACES_ONLY, deal) for deal in (4, 80, 97))],
)
def test_a_deal_that_needs_a_withheld_card_stays_winnable_along_its_line(rules, deal):
    record = Record(rules, deal)
    assert not searcher(rules).wins(record.state, never_withhold=True)
    won = record.play_all(solve(record, inf).moves)
    assert won.status == "won"
    for played in range(10, len(won.moves), 7):
        assert solve(won.until(played), inf).verdict == "winnable"


@searched_variants
def test_only_lost_positions_have_a_refuted_ending(rules):
    refuted = [
        state
        for state in open_positions(rules, 250)
        for deals in range(1, len(state.stock) // PILES + 1)
        if searcher(rules).refutes_ending(state, deals)
    ]
    assert len(refuted) > 20
    assert not any(can_win(rules, state) for state in refuted)


def test_a_remembered_loss_fits_just_the_positions_with_its_upper_cards():
    chance = Random(1)
    trie = np.empty((10_000, losses.FIELDS), np.int32)
    losses.forget_losses(trie)

    def random_position():
        piles = [chance.choices([2, 3], k=chance.randint(0, 3)) for _ in range(PILES)]
        cells, packed = np.zeros((PILES, position.CELLS), np.int8), 0
        for at, pile in enumerate(piles):
            cells[at, 1 : len(pile) + 1] = pile
            packed = position.with_pile(packed, at, len(pile) + 1, position.ACE)
        return [[*reversed(pile), position.NO_CARD] for pile in piles], packed, cells

    patterns, answers = [], []
    for _ in range(40):
        downwards, packed, cells = random_position()
        depths = [chance.randint(1, len(pile)) for pile in downwards]
        seen = np.array([len(pile) for pile in downwards]) - depths
        losses.remember_loss(trie, 3, packed, cells, seen)
        patterns.append([pile[:depth] for pile, depth in zip(downwards, depths, strict=True)])
    for _ in range(400):
        downwards, packed, cells = random_position()
        scratch = np.zeros((2, PILES), np.int64)
        fits = any(
            all(pile[: len(part)] == part for pile, part in zip(downwards, pattern, strict=True))
            for pattern in patterns
        )
        assert losses.is_known_loss(trie, 3, packed, cells, *scratch) == fits
        assert not losses.is_known_loss(trie, 4, packed, cells, *scratch)
        answers.append(fits)
    assert 20 < sum(answers) < 380


def test_a_full_memory_of_losses_costs_time_but_no_verdict(monkeypatch):
    records = [Record(ACES_ONLY, deal) for deal in range(1, 9)]
    roomy = [solve(record, inf) for record in records]
    monkeypatch.setattr(solver, "_TRIE_NODES", 500)
    cramped = [solve(record, inf) for record in records]
    assert [found.verdict for found in cramped] == [found.verdict for found in roomy]
    assert sum(found.nodes for found in cramped) > sum(found.nodes for found in roomy)


def test_any_pile_is_won_from_every_position():
    rules = AcesUp("any-pile")
    buried = [Record(rules, deal, ("deal",) * 12).state for deal in range(1, 4)]
    for state in [*open_positions(rules, 60), *buried]:
        assert winning_line(rules, state)
