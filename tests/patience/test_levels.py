"""Graded deals at the table."""

import pytest

from games.boards.catalog import PATIENCE_GAMES
from games.measured.levels import pool_of
from games.models import Result
from tests.games import WITH_LEVELS


def deal_of(page):
    return int(page.form("play")[0].split("/")[-2])


@pytest.mark.parametrize("slug", WITH_LEVELS)
def test_a_newcomer_gets_an_easy_deal_and_a_chosen_level_is_remembered(visitor, slug):
    rules = PATIENCE_GAMES[slug].rules()
    page = visitor.open(f"/{slug}/")
    assert deal_of(page) in pool_of(rules, "easy") and "leicht" in page.text(".deal-name")
    visitor.submit("new-deal", level="hard")
    page = visitor.submit("play", to=f"/{slug}/neu/")
    assert deal_of(page) in pool_of(rules, "hard") and "schwer" in page.text(".deal-name")


def test_only_deals_that_were_not_picked_are_set_beside_the_advisor(visitor):
    visitor.open("/golf/")
    visitor.play("deal")
    assert Result.objects.get().level == "easy"
    assert "gespielt" not in visitor.get("/statistik/").text(".against-advisor")
    visitor.open("/golf/")
    visitor.submit("new-deal", level="random")
    visitor.play("deal")
    assert "gespielt: 1" in visitor.get("/statistik/").text(".against-advisor")
