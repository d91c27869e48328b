"""Each of the Golf solver's shortcuts against brute force."""

from itertools import permutations
from random import Random

import numpy as np
import pytest

from games.engine.cards import ACE_LOW, FULL_PACK
from games.engine.patience.golf import kernel
from games.engine.patience.golf.rules import Golf
from games.engine.patience.solving import solve
from games.engine.record import Record
from tests.solvers.checks import assert_agrees_with_brute_force
from tests.solvers.positions import open_positions

pytestmark = pytest.mark.parametrize("rules", [*map(Golf, Golf.variants)], ids=str)


def test_agrees_with_brute_force(rules):
    assert_agrees_with_brute_force(rules, open_positions(rules, 400))


def test_agrees_with_brute_force_late_in_real_deals(rules):
    """One needless deal on a winning line often loses it, and so tests dealing no further."""
    states = []
    for deal in range(1, 60):
        record = Record(rules, deal)
        line = solve(record).moves
        if line and (late := record.play_all(line[:-22])).state.stock:
            states += [late.state, late.play("deal").state]
    assert_agrees_with_brute_force(rules, [s for s in states if rules.status(s) == "playing"])


def test_carriers_are_short_only_where_no_matching_exists(rules):
    def counts(cards):
        return np.bincount([ACE_LOW[card] for card in cards], minlength=kernel.RANKS)

    corners = np.array([rules.fits("AS", "KS"), rules.fits("QS", "KS"), rules.fits("KS", "AS")])
    chance, pruned = Random(1), 0
    for _ in range(300):
        lowest = 4 * chance.randrange(13)
        cards = chance.sample((FULL_PACK * 2)[lowest : lowest + 16], 6)
        columns, stock, waste = cards[:4], cards[4:5], cards[5]
        if not kernel._enough_carriers(counts(columns), counts(stock), ACE_LOW[waste], corners):
            pruned += 1
            choices = permutations(cards, len(columns))
            assert not any(all(map(rules.fits, columns, carriers)) for carriers in choices), cards
    assert pruned > 30
