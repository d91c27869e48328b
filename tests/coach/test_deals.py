"""Graded deals and the deal of the day."""

import subprocess
import sys
from datetime import date, timedelta
from hashlib import sha256

import pytest

from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.catalog import parts_of
from games.engine.patience.grading import LEVELS
from games.engine.patience.playing import play
from games.engine.patience.solving import solve
from games.engine.record import Record
from games.measured.daily import DAYS, FIRST_DAY, daily_deal
from games.measured.levels import pool_of
from tests.coach.positions import STANDARD, VARIANTS, name

FROZEN = {
    "klondike": "a8d6c5121414f1e4",
    "freecell": "8b5540104e56d1c7",
    "tripeaks": "6f27bd0bb7e65af0",
    "aces-up": "5d2404f72dd7a7fd",
    "golf": "6e286ae13fc8cd3f",
    "pyramid": "b79e19c9b9017cbd",
    "accordion": "68f035aa7d117401",
}


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_each_level_has_its_number_of_deals_to_itself(rules):
    pools = [pool_of(rules, level) for level in LEVELS]
    assert min(map(len, pools)) >= parts_of(rules).measurements.level_deals
    assert len(set().union(*pools)) == sum(map(len, pools))


@pytest.mark.parametrize(
    "rules", [r for r in VARIANTS if r.hides_cards and r != AcesUp("any-pile")], ids=name
)
def test_a_level_names_the_simplest_player_that_wins(rules):
    for level, winner in zip(LEVELS, ("greedy", "advisor", "solver"), strict=True):
        pool = pool_of(rules, level)
        for deal in pool[:: len(pool) // 4]:
            players = ("greedy", "advisor", "solver")
            assert next(p for p in players if play(rules, p, deal).status == "won") == winner


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_following_the_hints_wins_an_easy_deal(rules):
    assert {play(rules, "advisor", deal).status for deal in pool_of(rules, "easy")[::90]} == {"won"}


@pytest.mark.parametrize("rules", [one for one in STANDARD if not one.hides_cards], ids=name)
def test_a_game_of_open_cards_is_graded_by_its_search(rules):
    easy, medium, hard = (
        [solve(Record(rules, deal)).nodes for deal in pool_of(rules, level)[::200]]
        for level in LEVELS
    )
    assert max(easy) < min(medium) <= max(medium) < min(hard)


def test_a_variant_without_a_pool_has_no_graded_deals():
    assert pool_of(AcesUp("any-pile"), "hard") == ()


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_the_deal_of_the_day_can_be_won(rules):
    for days in range(24, DAYS, 900):
        deal = daily_deal(rules.slug, FIRST_DAY + timedelta(days))
        assert solve(Record(rules, deal)).verdict == "winnable"


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_the_archive_never_changes(rules):
    deals = [daily_deal(rules.slug, date(2026, 12, 1) + timedelta(days)) for days in range(3653)]
    assert len(set(deals)) == len(deals)
    assert sha256(str(deals).encode()).hexdigest()[:16] == FROZEN[rules.slug]
    assert daily_deal(rules.slug, date(2036, 12, 1)) == deals[0]


def test_what_the_pages_import_loads_neither_numpy_nor_numba():
    readers = ", ".join(f"games.measured.{name}" for name in ("daily", "levels", "patience"))
    modules = f"{readers}, games.engine.patience.review"
    code = f"import sys, {modules}; sys.exit(bool({{'numpy', 'numba'}} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
