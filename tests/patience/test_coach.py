"""Hints and reviews of the patience games, through the forms."""

import pytest

from games.boards.catalog import PATIENCE_GAMES
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.playing import play
from games.engine.patience.tripeaks.rules import TriPeaks
from games.engine.record import Record
from games.measured.levels import pool_of
from games.measured.verdicts import verdict_of
from games.models import Result
from tests.games import WITH_ADVISOR
from tests.rounds import recorded
from tests.seen import seen_in
from tests.visitor import HTMX
from tests.web.words import cards_named

pytestmark = pytest.mark.usefixtures("searches")


def review_of(visitor, slug, deal, moves):
    page = visitor.open(f"/{slug}/spiel/{deal}/analyse/?moves={','.join(moves)}")
    assert not page.count(".finding")
    return visitor.submit("ask")


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("slug", WITH_ADVISOR)
def test_a_hint_marks_a_legal_move_with_its_reason_and_plays_nothing(visitor, slug, htmx):
    rules = PATIENCE_GAMES[slug].rules()
    before = visitor.open(f"/{slug}/spiel/24/")
    record = Record(rules, 24, before.moves)
    page = visitor.press(ask="hint", htmx=htmx)
    [move] = page.values("#follow", "value")
    assert move in rules.legal_moves(record.state)
    assert page.soup.select(".card.advised") and page.text() != before.text()
    assert cards_named(str(page.board)) <= seen_in(record)
    assert visitor.press(on=before, move=move).moves[len(record.moves)] == move
    assert Result.objects.get().helped


def test_a_review_tells_a_mistake_from_bad_luck(visitor):
    hard = pool_of(AcesUp(), "hard")[0]
    by_hints = Record(AcesUp(), hard, play(AcesUp(), "advisor", hard).moves)
    for lost, kind in ((recorded("accordion", "lost").record, "mistake"), (by_hints, "unlucky")):
        page = review_of(visitor, lost.rules.slug, lost.deal, lost.moves)
        assert page.soup.select(f".turning-point.{kind}") and page.soup.select(".curve polyline")
        visitor.open(page.values(".turning-point .play-on", "href")[0])
        assert visitor.press(ask="winnable").text().startswith("Ja")
        visitor.play(lost.moves[len(visitor.page.moves)])
        assert visitor.press(ask="winnable").text().startswith("Nein")


def test_a_review_says_when_the_deal_was_never_winnable(visitor):
    rules = PATIENCE_GAMES["golf"].rules()
    deal = next(deal for deal in range(1, 99) if verdict_of(rules, deal) == "unwinnable")
    assert "nie" in review_of(visitor, "golf", deal, ["deal"] * 16).text(".finding h2")


def test_a_review_steps_through_the_moves(visitor):
    page = visitor.open("/aces-up/spiel/1/analyse/?moves=2D,deal")
    assert (page.cards, page.text()) == (["JD", "2D", "9H", "JC"], "Zug 1: Karo-2 entfernen")
    step = visitor.get(page.values("#step-next", "hx-get")[0], HTMX)
    assert step.cards == ["JD", "9H", "JC"]
    assert visitor.get("/aces-up/spiel/1/analyse/?moves=2D&at=2").code == 400


def test_playing_on_from_the_start_leaves_the_ended_round_and_a_review_counts_as_help(visitor):
    lost, won = recorded("golf", "lost"), recorded("golf")
    visitor.open(lost.address)
    visitor.play(*lost.moves)
    start = review_of(visitor, "golf", lost.deal, lost.moves).values("#play-on", "href")[0]
    assert (visitor.get(start).moves, visitor.open(lost.address).moves) == ((), lost.moves)
    visitor.play("restart", *won.moves)
    assert Result.objects.latest("started").helped


def test_a_round_thrown_away_is_no_bad_luck_and_its_habit_is_named(visitor):
    page = review_of(visitor, "aces-up", 168612, ["deal"] * 12)
    assert "Pech" not in page.html and page.values("#habit", "data-idea") == ["remove-all"]
    assert int(page.text("#accuracy dd").split()[0]) < 50
    assert visitor.get(page.values("#habit a", "href")[0]).code == 200


def test_a_habit_is_told_with_its_count_and_rules_out_bad_luck(visitor):
    page = review_of(visitor, "tripeaks", 8, play(TriPeaks(), "easy-cards-first", 8).moves)
    assert "Deine Gewohnheit" in page.text("#habit") and "Pech" not in page.html
    assert page.values("#habit", "data-idea") == ["easy-cards-first"]


def test_one_tap_shows_the_unseen_cards_and_is_remembered(visitor):
    page = visitor.open("/golf/spiel/24/")
    assert not page.count(".known")
    [name], [value] = (page.values("#show-known", one) for one in ("name", "value"))
    assert visitor.press(**{name: value}).count(".known")
    assert visitor.open("/pyramid/spiel/24/").count(".known")
