"""The deals of the day: their tables, the start page, the streak, the others and the calendar."""

from datetime import UTC, date, datetime
from functools import cache

import pytest
from django.utils import timezone

from games.boards.catalog import PATIENCE_GAMES
from games.daily.progress import LEAST_FINISHERS
from games.engine.patience.playing import play
from games.measured.daily import daily_deal
from games.trainer.tries import puzzle_of
from tests.pages.test_statistics import upload
from tests.patience.test_levels import deal_of
from tests.players.test_devices import pair
from tests.visitor import Visitor
from tests.web.words import cards_named


@pytest.fixture
def clock(monkeypatch):
    def set_to(*moment):
        # The models' defaults hold on to `timezone.now` itself.
        class Stopped(datetime):
            now = staticmethod(lambda tz: datetime(*moment, tzinfo=UTC))

        monkeypatch.setattr(timezone, "datetime", Stopped)

    return set_to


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


@cache
def line(slug, day, player="random"):
    return play(PATIENCE_GAMES[slug].rules(), player, daily_deal(slug, day)).moves


def finish(visitor, slug, day, player="random"):
    *before, last = line(slug, day, player)
    visitor.open(f"/{slug}/tag/{day}/")
    return visitor.play(*before, last)


def test_the_calendar_leads_to_the_deals_and_the_puzzle_of_each_day(visitor, clock):
    clock(2027, 1, 9, 12, 0)
    visitor.open("/golf/tag/2027-01-03/")
    assert "Spiel des Tages 03.01.2027" in visitor.play("deal").text(".deal-name")
    page = visitor.get("/tagesspiele/")
    assert page.values(".calendar a:has(.mark.open)", "href") == ["/tagesspiele/?day=2027-01-03"]
    page = visitor.get("/tagesspiele/?day=2027-01-03")
    assert page.values(".dailies [data-outcome=open]", "href") == ["/golf/tag/2027-01-03/"]
    assert page.values("#daily-puzzle", "href") == [puzzle_of(date(2027, 1, 3)).address]
    assert len(visitor.get("/tagesspiele/?month=2026-12").soup.select(".calendar a")) == 31


def test_a_finished_daily_leads_to_the_next_and_its_text_gives_nothing_away(visitor, clock):
    clock(2027, 1, 9, 12, 0)
    page = finish(visitor, "golf", date(2027, 1, 9))
    assert page.values("#next-daily", "href") == ["/pyramid/tag/2027-01-09/"]
    [text] = page.values("#share-result", "data-text")
    assert "09.01.2027" in text and not cards_named(text)
    assert page.values("#share-result", "data-share") == ["/golf/tag/2027-01-09/"]
    assert visitor.get("/").values("#today [data-outcome=lost]", "href") == [
        "/golf/tag/2027-01-09/"
    ]


def test_the_streak_counts_days_on_which_their_own_deal_was_finished(visitor, clock):
    for day in (3, 5, 6):
        clock(2027, 1, day, 12, 0)
        finish(visitor, "accordion", date(2027, 1, day))
    finish(visitor, "accordion", date(2027, 1, 4))
    clock(2027, 1, 7, 12, 0)
    assert visitor.get("/").text("#streak") == "2 Tage in Folge."
    page = visitor.get("/tagesspiele/")
    assert [one.b.text for one in page.soup.select(".calendar .kept")] == ["3", "5", "6"]
    assert "4 von 15" in page.text("#goal")
    clock(2027, 1, 8, 12, 0)
    assert not visitor.get("/").count("#streak")


def test_others_show_once_ten_have_finished_here(visitor, clock):
    clock(2027, 1, 9, 12, 0)
    day = date(2027, 1, 9)
    *before, last = line("golf", day)
    assert finish(visitor, "golf", day, "advisor").status == "won"
    for _ in range(LEAST_FINISHERS):
        upload(Visitor(), visitor.export().content)
    for _ in range(LEAST_FINISHERS - 1):
        assert not visitor.open("/golf/heute/").count("#others")
        other = Visitor()
        other.open(f"/golf/spiel/{daily_deal('golf', day)}/?moves={','.join(before)}")
        other.play(last, "undo", last)
    assert visitor.open("/golf/heute/").text("#others") == "10 % haben es ohne Hilfe geschafft."


def test_a_first_move_after_midnight_keeps_a_long_streak(visitor, clock):
    for day in range(1, 10):
        clock(2027, 1, day, 12, 0)
        finish(visitor, "accordion", date(2027, 1, day))
    clock(2027, 1, 10, 22, 58)
    visitor.open("/accordion/heute/")
    clock(2027, 1, 10, 23, 1)
    assert (
        visitor.play(*line("accordion", date(2027, 1, 10))).text("#streak") == "10 Tage in Folge."
    )
    assert visitor.get("/tagesspiele/").count(".calendar .kept") == 10


@pytest.mark.parametrize(("day", "level"), [(1, "easy"), (2, "medium"), (13, "hard")])
def test_the_result_says_how_hard_the_deal_was(visitor, day, level):
    page = finish(visitor, "golf", date(2026, 12, day), "greedy")
    assert page.values("#difficulty", "data-level") == [level] and page.text("#difficulty")
    assert (page.status == "won") == (level == "easy")


def test_a_daily_deal_is_shared_with_its_moves(visitor):
    page = visitor.open("/golf/tag/2026-12-02/?moves=deal,deal")
    assert page.moves == ("deal", "deal")
    assert page.values("[property='og:url']", "content") == [
        "http://testserver/golf/tag/2026-12-02/?moves=deal,deal"
    ]
    assert "sieben Spalten" in page.values("[property='og:description']", "content")[0]
    assert visitor.open("/golf/tag/2026-12-02/?moves=XX").code == 400


def test_after_pairing_a_won_day_opens_the_won_round(visitor):
    visitor.open("/golf/tag/2026-12-01/")
    visitor.play("deal")
    finish(phone := Visitor(), "golf", date(2026, 12, 1), "greedy")
    pair(visitor, phone)
    [entry] = visitor.open("/tagesspiele/?day=2026-12-01").values("[data-outcome=won]", "href")
    assert visitor.open(entry).status == "won"
