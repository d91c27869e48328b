"""Graded deals and the deal of the day, at the table."""

from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

from games.catalog import PATIENCE_GAMES
from games.measured.daily import daily_deal
from games.measured.grades import graded_deals
from games.models import Result


def deal_of(page):
    return int(page.text(".deal-name b").split()[-1])


@pytest.fixture
def clock(monkeypatch):
    def set_to(*moment):
        monkeypatch.setattr(timezone, "now", lambda: datetime(*moment, tzinfo=UTC))

    return set_to


@pytest.mark.parametrize("slug", PATIENCE_GAMES)
def test_a_newcomer_gets_an_easy_deal_and_a_chosen_level_is_remembered(visitor, slug):
    rules = PATIENCE_GAMES[slug].rules()
    page = visitor.open(f"/{slug}/")
    assert deal_of(page) in graded_deals(rules, "easy") and "leicht" in page.text(".deal-name")
    visitor.submit("new-deal", level="hard")
    page = visitor.submit("play", to=f"/{slug}/neu/")
    assert deal_of(page) in graded_deals(rules, "hard") and "schwer" in page.text(".deal-name")


def test_only_deals_that_were_not_picked_are_set_beside_the_advisor(visitor):
    visitor.open("/golf/")
    visitor.play("deal")
    assert Result.objects.get().level == "easy"
    assert "gespielt" not in visitor.get("/statistik/").text(".against-advisor")
    visitor.open("/golf/")
    visitor.submit("new-deal", level="random")
    visitor.play("deal")
    assert "gespielt: 1" in visitor.get("/statistik/").text(".against-advisor")


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        ((2027, 1, 9, 22, 59), date(2027, 1, 9)),
        ((2027, 1, 9, 23, 0), date(2027, 1, 10)),
        ((2027, 7, 9, 22, 0), date(2027, 7, 10)),
    ],
)
def test_the_deal_of_the_day_changes_at_midnight_in_berlin(visitor, clock, moment, day):
    clock(*moment)
    assert deal_of(visitor.open("/golf/heute/")) == daily_deal("golf", day)
    assert deal_of(visitor.open(f"/golf/tag/{day}/")) == daily_deal("golf", day)


@pytest.mark.parametrize("day", ["2027-01-10", "2026-11-30", "2027-02-30", "gestern"])
def test_a_day_without_a_deal_is_named(visitor, clock, day):
    clock(2027, 1, 9, 12, 0)
    page = visitor.open(f"/golf/tag/{day}/")
    assert page.code == 404 and day in page.text("#cause")


def test_the_calendar_marks_the_days_played(visitor, clock):
    clock(2027, 1, 9, 12, 0)
    visitor.open("/golf/tag/2027-01-03/")
    assert "Spiel des Tages" in visitor.play("deal").text(".deal-name")
    for address in ("/tagesspiele/", "/statistik/"):
        page = visitor.get(address)
        assert page.values(".calendar a.open", "href") == ["/golf/tag/2027-01-03/"]
        assert len(page.soup.select("#calendar-golf a")) == 9
    assert len(visitor.get("/tagesspiele/?month=2026-12").soup.select("#calendar-golf a")) == 31
