"""Puzzles through their pages: tries, rating, repetition and the puzzle of the day."""

from datetime import UTC, date, datetime, timedelta
from itertools import cycle, pairwise

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.boards.catalog import GAMES
from games.engine.patience.catalog import parts_of
from games.measured import daily_puzzles, puzzles
from games.models import PuzzleTry
from games.searches.pool import pool
from games.trainer import tries
from games.trainer.library import try_at
from games.trainer.rating import Rating, ratings
from games.trainer.views.puzzle_page import page_of
from tests.games import WITH_PUZZLES, WITH_TIPS
from tests.trainer.solving import miss, right_line, solve, wrong_move
from tests.visitor import Visitor


@pytest.fixture(autouse=True)
def no_search(monkeypatch):
    monkeypatch.setattr(pool, "run", lambda *_, **__: pytest.fail("a puzzle needs no search"))


def outcome(page):
    return page.values(".result", "data-outcome")


@pytest.mark.parametrize("slug", WITH_PUZZLES)
def test_a_page_is_the_same_whatever_the_answer_and_stores_nothing(visitor, slug, monkeypatch):
    def board():
        page = visitor.open(f"/{slug}/aufgabe/3/")
        [token] = page.values("#play [name=csrfmiddlewaretoken]", "value")
        assert str(puzzle.deal) not in page.html
        return str(page.board).replace(token, "")

    puzzle, true = puzzles.puzzle(slug, 3), puzzles.puzzle
    before = board()
    other = type(puzzle)(
        **{name: getattr(puzzle, name) for name in puzzle.__struct_fields__}
        | {"proof": [], "ideas": {}, "chance": 0.123, "simple_chance": 0.01}
    )
    monkeypatch.setattr(puzzles, "puzzle", lambda *key: other if key == (slug, 3) else true(*key))
    assert board() == before
    assert not Session.objects.exists() and not PuzzleTry.objects.exists()


@pytest.mark.parametrize("slug", ["aces-up", "golf"])
def test_unseen_cards_show_in_an_order_that_tells_nothing(visitor, slug):
    start = next(one for n in range(1, 99) if len((one := try_at(slug, n)).record.state.stock) > 2)
    state, memory = start.record.state, parts_of(start.record.rules).endings().memory
    assert memory(state) == memory(state._replace(stock=state.stock[::-1]))
    page = visitor.open(f"/{slug}/aufgabe/{start.puzzle.id}/")
    assert len(page.soup.select(".memory .card")) == len(state.stock)


@pytest.mark.parametrize(("slug", "htmx"), list(zip(WITH_PUZZLES, cycle([True, False]))))
def test_a_miss_is_refuted_on_the_table_and_only_the_first_try_counts(visitor, slug, htmx):
    page = miss(visitor, slug, 2, htmx)
    assert outcome(page) == ["missed"] and page.text("#idea") and "(−" in page.text("#rating")
    assert len(page.soup.select("#chances tr")) > 1
    for _ in range(2):
        while not visitor.page.values("#step-next[disabled]", "id"):
            before = visitor.page
            after = visitor.press(show=before.values("#step-next", "value")[0], htmx=htmx)
            assert after.values(".card[aria-label]", "aria-label") != before.values(
                ".card[aria-label]", "aria-label"
            )
        assert outcome(visitor.press(show="solution-0", htmx=htmx)) == ["shown"]
    visitor.press(again="1", htmx=htmx)
    page = visitor.play(*right_line(slug, 2), htmx=htmx)
    assert outcome(page) == ["solved"] and not page.count("#rating")
    assert not PuzzleTry.objects.get().solved


def test_every_line_that_is_as_good_counts(db):
    start = next(one for n in range(1, 99) if (one := try_at("accordion", n)).right_moves[1:])
    for first in start.right_moves:
        visitor, attempt = Visitor(), start.play(first)
        while not attempt.is_over:
            attempt = attempt.play(attempt.right_moves[-1])
        visitor.open(f"/en/accordion/puzzle/{start.puzzle.id}/")
        assert visitor.play(*attempt.moves).text("h2").startswith("Solved! Rating")


@pytest.mark.parametrize(
    ("address", "moves", "told"),
    [
        ("solo/puzzle/11/", "9S", "void-a-suit"),
        ("solo/puzzle/11/", "TH 9S", "save-the-ten"),
        ("solo/puzzle/34/", "AD", "duck"),
        ("solo/puzzle/34/", "9D", "keep-the-right-card"),
        ("golf/puzzle/65/", "deal", "take-the-run"),
    ],
)
def test_a_miss_is_explained_by_the_move_that_missed(visitor, address, moves, told):
    visitor.open(f"/en/{address}")
    page, ideas = visitor.play(*moves.split()), GAMES[address.split("/")[0]].training.ideas
    assert outcome(page) == ["missed"]
    assert str(ideas[told].title) in page.text("#idea")


@pytest.mark.parametrize(
    ("address", "moves", "verdict"),
    [
        (
            "solo/aufgabe/115/",
            "QD JS TD 9S AD",
            "1. Zug: „Karo-Dame spielen“ statt „Pik-9 spielen“",
        ),
        (
            "aces-up/aufgabe/250/",
            "AC-2 QH 7H JC KC AD-4 9C QC KH",
            "„Kreuz-Ass auf Platz 2 legen“ statt „Herz-Ass auf Platz 2 legen“",
        ),
    ],
)
def test_a_solution_is_explained_by_a_move_that_was_made(visitor, address, moves, verdict):
    visitor.open(f"/{address}")
    assert verdict in visitor.play(*moves.split()).text("#prompt")


def test_a_shown_solution_names_its_coming_move_once(visitor):
    visitor.open("/golf/aufgabe/3/")
    words = visitor.press(show="solution-0").text("#prompt")
    assert words.count("Kreuz-5 spielen") == 1 and "Es folgt" not in words


def test_a_harmless_sidestep_is_refused_and_is_no_try(visitor):
    start = try_at("klondike", 1)
    move = min({*start.record.rules.legal_moves(start.record.state)} - {*start.chances})
    visitor.open("/klondike/aufgabe/1/")
    assert visitor.press(move=move).error == "sidestep" and not PuzzleTry.objects.exists()


def test_an_illegal_move_is_no_try_and_giving_up_is_a_miss(visitor):
    visitor.open("/accordion/aufgabe/1/")
    assert visitor.press(move="2C-2C").error and visitor.press(move="<b>").error == "malformed"
    assert not PuzzleTry.objects.exists()
    assert outcome(visitor.press(show="solution-0")) == ["shown"]
    assert not PuzzleTry.objects.get().solved


def test_a_link_to_somebodys_try_shows_the_puzzle_and_not_its_answer(visitor):
    for query in (f"moves={wrong_move('golf', 1)}", "show=solution-1"):
        page = visitor.open(f"/golf/aufgabe/1/?{query}")
        assert page.status == "playing" and not page.count(".advised, #idea")


def test_bad_addresses_say_what_is_wrong(visitor):
    last = len(puzzles.entries("solo"))
    page = visitor.get(f"/solo/aufgabe/{last + 1}/")
    assert page.code == 404 and f"von 1 bis {last}" in page.html
    for query in ("1/?moves=XX", "1/?show=all", "?idea=luck", "1/?moves=" + "deal," * 30):
        assert visitor.get(f"/golf/aufgabe/{query}").code == 400


def test_glicko_gives_its_authors_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    assert Rating(1500, 200).after(games) == pytest.approx((1464.1, 151.4), abs=0.1)


def test_a_rating_settles_and_moves_faster_after_a_pause():
    start = datetime(2027, 1, 1, tzinfo=UTC)
    even = [(start, 1200, bool(number % 2)) for number in range(60)]
    settled = [*ratings(even)][-1].value
    assert settled == pytest.approx(1200, abs=30)
    soon, late = ([*ratings([*even, (start + timedelta(days), 1200, True)])] for days in (0, 200))
    assert late[-1].value > soon[-1].value > settled


def test_the_rating_picks_the_next_puzzle(db):
    def next_rating(do):
        visitor = Visitor()
        for entry in [one for one in puzzles.entries("golf") if 900 < one.rating < 1200][:3]:
            do(visitor, "golf", entry.id)
        number = int(visitor.get("/golf/aufgabe/").address.split("/")[3])
        return puzzles.puzzle("golf", number).rating

    assert next_rating(solve) > next_rating(miss) + 200


def test_ten_puzzles_in_a_row_are_not_alike(db):
    ideas = []
    for turn in range(10):
        number, now = tries.Standing("anna", "aces-up").next_puzzle(), timezone.now()
        names = {"player": "anna", "game": "aces-up", "puzzle": number}
        PuzzleTry.objects.create(**names, solved=turn % 3 > 0, first=now, last=now)
        ideas.append(puzzles.entries("aces-up")[number - 1].idea)
    assert len(set(ideas)) >= 4 and all(one != other for one, other in pairwise(ideas))


def test_a_retired_puzzle_opens_and_counts_but_does_not_come_back(visitor, monkeypatch):
    number = next(one.id for one in puzzles.entries("solo") if one.retired)
    page = miss(visitor, "solo", number)
    assert "(−" in page.text("#rating") and page.text("#idea")
    later = timezone.localdate() + timedelta(3)
    monkeypatch.setattr(timezone, "localdate", lambda *_: later)
    standing = tries.Standing(PuzzleTry.objects.get().player, "solo")
    assert standing.rating < 1000 and not standing.due
    picked = {standing.next_puzzle(after=after) for after in range(1, 30)}
    assert picked <= {one.id for one in puzzles.in_use("solo")}


def test_a_missed_puzzle_comes_back_after_some_days_until_it_is_solved(visitor, monkeypatch):
    hardest = max(puzzles.in_use("solo"), key=lambda one: one.rating).id
    address, today = f"/solo/aufgabe/{hardest}/", timezone.localdate()
    miss(visitor, "solo", hardest)
    solve(visitor, "solo", hardest)
    assert visitor.get("/solo/aufgabe/").address != address
    monkeypatch.setattr(timezone, "localdate", lambda *_: today + timedelta(3))
    assert visitor.get("/solo/aufgabe/").address == address
    solve(visitor, "solo", hardest)
    assert visitor.get("/solo/aufgabe/").address != address


def test_the_start_page_has_the_puzzle_of_the_day_and_knows_if_it_is_done(visitor):
    daily = tries.puzzle_of(timezone.localdate())
    assert visitor.get("/aufgabe-des-tages/").address == daily.address
    assert visitor.get("/").values("#today #daily-puzzle", "data-outcome") == [""]
    solve(visitor, daily.game.slug, daily.number)
    assert visitor.get("/").values("#today #daily-puzzle", "data-outcome") == ["won"]


def test_the_games_take_turns_and_no_new_list_changes_a_past_day(tmp_path, monkeypatch):
    days = [date(2026, 12, 1) + timedelta(day) for day in range(400)]
    before = list(map(daily_puzzles.puzzle_of, days))
    assert before[:2] + before[29:30] == [("aces-up", 3), ("golf", 1), ("herzblatt", 12)]
    assert len(set(before[35:])) == 365
    assert {slug for slug, _ in before} == set(filter(puzzles.entries, GAMES))
    daily_puzzles.pin(["golf"], days[99], tmp_path / "daily.json")
    monkeypatch.setattr(daily_puzzles, "FILE", tmp_path / "daily.json")
    after = list(map(daily_puzzles.puzzle_of, days))
    assert after[:100] == before[:100] and {slug for slug, _ in after[100:]} == {"golf"}


@pytest.mark.parametrize("slug", WITH_TIPS)
def test_each_tip_leads_to_practice_on_it(visitor, slug):
    page = visitor.open(f"/{slug}/strategie/")
    tips, links = page.values(".tip", "id"), page.values(".tip .practise", "href")
    assert len(tips) == len(links) > 0
    for tip, link in zip(tips, links, strict=True):
        reached, idea = visitor.get(link), tip.removeprefix("tip-")
        assert reached.status == "playing"
        if "/aufgabe/" in link:
            assert idea in puzzles.puzzle(slug, int(reached.address.split("/")[3])).ideas
        else:
            assert slug == "klondike" or not GAMES[slug].is_patience


@pytest.mark.parametrize("slug", ["golf", "solo"])
def test_a_link_has_a_preview(visitor, slug):
    [picture] = visitor.open(f"/{slug}/aufgabe/4/").values("[property='og:image']", "content")
    other = visitor.client.get(f"/{slug}/aufgabe/5/bild.png").content
    assert other != visitor.client.get(picture).content and other.startswith(b"\x89PNG")


@pytest.mark.parametrize("slug", ["solo", "herzblatt"])
def test_every_wrong_card_is_told_a_reason(db, slug):
    for entry in puzzles.in_use(slug)[:40]:
        start = try_at(slug, entry.id)
        for card in set(start.chances) - set(start.right_moves):
            text = page_of(start.play(card), tries.Standing("", slug)).told_idea["text"]
            assert text.title in [idea.title for idea in GAMES[slug].training.ideas.values()]


def test_a_wrong_card_without_an_idea_is_told_the_trick_that_it_loses(visitor):
    visitor.open("/en/solo/puzzle/34/")
    assert "then takes a trick of" in visitor.play("9D").text("#idea")


def test_a_half_solved_puzzle_goes_on_for_its_player_and_begins_anew_for_a_friend(visitor):
    visitor.open("/accordion/aufgabe/2/")
    first = right_line("accordion", 2)[0]
    [address] = visitor.play(first).values("#board", "data-address")
    assert visitor.open(address).form("play")[1]["moves"] == first
    assert Visitor().open(address).form("play")[1]["moves"] == ""


def test_a_lost_accordion_is_counted_in_piles(visitor):
    visitor.open("/accordion/aufgabe/327/")
    [move] = [one for one in try_at("accordion", 327).chances if one.startswith("KC-8")]
    page = visitor.play(move)
    while not page.count("#step-next[disabled]"):
        page = visitor.press(show=page.values("#step-next", "value")[0])
    assert "2 Stapel" in page.text("#prompt")


def test_a_retired_puzzle_counts_as_solved(visitor):
    solve(visitor, "golf", next(one.id for one in puzzles.entries("golf") if one.retired))
    assert visitor.get("/statistik/").text("[data-figure=solved]") == "1"


def test_an_unsolved_puzzle_waits_for_the_players_return(visitor):
    for _ in range(4):
        number = int(visitor.open("/golf/aufgabe/").address.split("/")[3])
        assert visitor.get("/golf/aufgabe/").address == visitor.page.address
        [onward] = solve(visitor, "golf", number).values("#next-puzzle", "href")
        assert visitor.open(onward).address == visitor.get("/golf/aufgabe/").address
    skipped = visitor.page
    other = visitor.submit("play", to=skipped.values("#skip", "formaction")[0])
    assert visitor.get("/golf/aufgabe/").address == other.address != skipped.address


@pytest.mark.parametrize("htmx", [True, False])
def test_a_stray_tap_on_the_stock_is_no_try(visitor, htmx):
    page = visitor.open("/en/golf/puzzle/3/")
    assert page.values(".field [value=deal]", "name") == ["select"]
    page = visitor.press(select="deal", htmx=htmx)
    assert page.status == "playing" and not PuzzleTry.objects.exists()
    assert outcome(visitor.play(*page.values("#follow", "value"), htmx=htmx)) == ["missed"]


def test_playing_on_from_a_trick_puzzle_goes_straight_to_the_table(visitor):
    [address] = miss(visitor, "solo", 2).values("#play-on", "formaction")
    page = visitor.submit("play", to=address, practice="1")
    assert page.offered and page.count("#undo")
