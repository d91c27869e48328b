"""Learning from a review, and the coach's behaviour around it."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from games.engine.patience import review as engine
from games.engine.patience.accordion.rules import Accordion
from games.engine.patience.aces_up.rules import AcesUp, removable
from games.engine.patience.golf.rules import Golf
from games.engine.patience.playing import play
from games.engine.patience.round import Round
from games.engine.record import Record
from games.engine.tricks import bots
from games.engine.tricks.solo import Solo
from games.models import Accuracy, Result
from games.play import coaching
from games.searches.pool import NoSearch, pool
from tests.rounds import recorded
from tests.visitor import HTMX

pytestmark = pytest.mark.usefixtures("searches")


def review_address(slug, played):
    return f"/{slug}/spiel/{played.deal}/analyse/?moves={','.join(played.moves)}"


def lose(visitor, slug):
    lost = recorded(slug, "lost")
    visitor.open(lost.address)
    visitor.play(*lost.moves)
    return lost


def remove_automatically(visitor):
    visitor.open("/einstellungen/")
    visitor.submit("settings", auto_remove="on")


@pytest.mark.parametrize("htmx", [True, False])
def test_a_lost_round_leads_to_finding_the_better_move(visitor, htmx):
    lost = lose(visitor, "accordion")
    panel = visitor.page
    said = visitor.submit("play", to=panel.values("#outlook", "hx-post")[0], htmx=True)
    place = engine.hindsight(Record(Accordion(), lost.deal, lost.moves)).last_winnable
    sentence = f"Bis Zug {place} war es lösbar. Ab da nochmal?"
    assert sentence in said.text("body")
    assert visitor.get(said.values("a", "href")[0]).moves == lost.moves[:place]
    [link] = panel.values(".result .primary", "href")
    visitor.open(link)
    review = visitor.submit("ask", htmx=htmx)
    assert f"Zug {place + 1}" in review.text(".turning-point h2")
    assert review.values(".turning-point .play-on", "href") == said.values("a", "href")
    assert review.count(".card.wrong") and review.count(".card.better")
    assert not visitor.get(review.values("#toggle-better", "href")[0]).count(".better")
    assert Accuracy.objects.get().accuracy < 0.9
    assert not visitor.open(review.values(".retry", "href")[0]).soup.select(".advised")
    assert visitor.press(move=lost.moves[place], htmx=htmx).error == "no-better"
    [better] = visitor.press(ask="hint", htmx=htmx).values("#follow", "value")
    page = visitor.press(move=better, htmx=htmx)
    assert page.text("h2") == "Das ist besser!"
    assert visitor.get(page.values("#play-on", "href")[0]).moves == (*lost.moves[:place], better)
    assert visitor.get(page.values("#to-review", "href")[0]).soup.select(".turning-point")


def test_a_hand_can_be_tried_again_too(visitor):
    record = Record(Solo(seats=3), 227)
    while record.status == "playing":
        view = record.rules.view(record.state, record.state.course.turn)
        record = record.play(bots.choose("casual", record.rules, view) if record.moves else "pass")
    visitor.open(f"/solo/spiel/227/analyse/?seats=3&moves={','.join(record.moves)}")
    review = visitor.submit("ask")
    assert "Du" not in review.text(".open-cards") and not Accuracy.objects.exists()
    assert review.text("#accuracy b") != "100 %"
    visitor.open(review.values(".retry", "href")[0])
    assert visitor.press(move="pass").error == "no-better"
    assert visitor.press(move="bid-S").text("h2") == "Das ist besser!"


def test_accuracy_comes_from_the_choices_and_not_from_the_result():
    outcomes = set()
    for deal in range(1, 7):
        by_hints = play(Golf(), "advisor", deal)
        outcomes.add(by_hints.status)
        assert engine.review_round(Record(Golf(), deal, by_hints.moves)).accuracy in (1, None)
        assert (engine.review_round(Record(Golf(), deal, ("deal",) * 16)).accuracy or 0) < 0.5
    assert outcomes == {"won", "lost"}


def test_somebody_elses_win_is_not_the_readers(visitor):
    won = recorded("golf")
    visitor.open(review_address("golf", won))
    assert "Gewonnen!" not in visitor.submit("ask").html and not Accuracy.objects.exists()
    visitor.open(won.address)
    visitor.play(*won.moves)
    for _ in range(2):
        visitor.open(review_address("golf", won))
        assert visitor.submit("ask").count(".finding")
    assert Accuracy.objects.count() == 1


@pytest.mark.parametrize("deal", [2, 34, 49])
def test_a_shown_solution_wins_under_automatic_removal(visitor, deal):
    remove_automatically(visitor)
    visitor.open(f"/aces-up/spiel/{deal}/")
    page = visitor.press(ask="solution")
    while page.status == "playing":
        page = visitor.play(*page.values("#follow", "value") or ["no solution is shown"])
    assert page.status == "won"


def test_automatic_removal_clears_the_opening_also_after_undo_and_restart(visitor):
    remove_automatically(visitor)
    beaten = removable(Record(AcesUp(), 49).state.piles)
    opening = visitor.open("/aces-up/spiel/49/")
    assert beaten and not set(beaten) & set(opening.cards)
    dealt = visitor.play("deal")
    assert set(dealt.moves[: dealt.moves.index("deal")]) == set(beaten)
    undone = visitor.play("undo")
    assert undone.cards == opening.cards and undone.count("#undo[disabled]")
    assert visitor.play("redo").moves == dealt.moves
    assert visitor.play("restart").cards == opening.cards
    assert visitor.play("undo").moves == dealt.moves


def test_dealing_never_buries_what_automatic_removal_has_yet_to_take():
    from_a_link = Round(AcesUp(), 1, ("deal",), 1)
    moves = from_a_link.act("deal", automatic=True).record.moves
    assert removable(from_a_link.record.state.piles) and moves[1] != "deal"


def test_a_losing_move_that_cannot_be_pinned_down_is_not_called_bad_luck(visitor, monkeypatch):
    lost = recorded("accordion", "lost")
    record = Record(Accordion(), lost.deal, lost.moves)
    exact = engine.review_round(record)
    vague = replace(exact, lost_at=exact.lost_at + 4, is_certain=False, mistakes=())
    monkeypatch.setattr(coaching, "review", lambda *_: vague)
    visitor.open(review_address("accordion", lost))
    page = visitor.submit("ask")
    assert "nicht genau bestimmen" in page.text(".finding") and "Pech" not in page.html
    visitor.open(page.values(".finding .play-on", "href")[0])
    assert visitor.press(ask="winnable").text().startswith("Ja")


def test_somebody_elses_review_warns_before_it_marks_a_running_round(visitor):
    won = recorded("golf")
    visitor.open(won.address)
    visitor.play("deal")
    address = review_address("golf", won)
    for link in (address, address.replace("analyse", "zweiter-versuch")):
        page = visitor.open(link)
        assert page.soup.select("#warning") and not page.soup.select("#ask, #board")
    assert visitor.submit("warning").count("#warning")
    assert "mit Lösung" not in visitor.get(won.address).text(".deal-name")
    assert visitor.submit("warning", sure="1").count(".finding")
    assert "mit Lösung" in visitor.get(won.address).text(".deal-name")


def test_the_panels_outlook_marks_nothing_and_is_only_for_ones_own_round(visitor, monkeypatch):
    lost = lose(visitor, "golf")
    panel, [address] = visitor.page, visitor.page.values("#outlook", "hx-post")
    assert visitor.submit("play", to=address).code == 200
    assert "mit Lösung" not in visitor.get(lost.address).text(".deal-name")
    assert not Result.objects.get().helped
    other = "/golf/spiel/77/rueckblick/?moves=" + ",".join(play(Golf(), "greedy", 77).moves)
    assert visitor.submit("play", on=panel, to=other).code == 204
    monkeypatch.setattr(pool, "run", Mock(side_effect=NoSearch("busy")))
    assert "beschäftigt" in visitor.submit("play", on=panel, to=address).soup.text


@pytest.mark.parametrize("htmx", [True, False])
def test_a_hint_stays_while_the_first_card_of_its_pair_is_tapped(visitor, htmx):
    visitor.open("/pyramid/spiel/24/")
    while "-" not in (move := visitor.press(ask="hint", htmx=htmx).values("#follow", "value")[0]):
        visitor.play(move)
    hint, page = visitor.page.text(), visitor.press(select=move[:2], htmx=htmx)
    assert page.text() == hint and page.values("#follow", "value") == [move]
    assert set(page.values(".advised", "data-card")) == set(move.split("-"))
    assert page.values(".selected", "data-card") == [move[:2]]


def test_a_reviews_links_keep_place_and_verdicts(visitor):
    lost = recorded("accordion", "lost")
    visitor.open(review_address("accordion", lost))
    review = visitor.submit("ask")
    shown = visitor.get(review.values("#board", "data-address")[0])
    assert shown.text(".finding") == review.text(".finding")
    stepped = visitor.get(shown.values("#step-next", "hx-get")[0], HTMX)
    english = visitor.get(stepped.values("#board", "data-other-address")[0])
    assert english.cards == stepped.cards != shown.cards and english.count(".curve")
    of_another_round = english.address.replace(f",{lost.moves[-1]}", "")
    assert visitor.get(of_another_round).count("#ask")


def test_the_review_of_ones_own_lost_round_says_that_it_marks_the_next_try(visitor):
    lost = lose(visitor, "golf")
    visitor.open(review_address("golf", lost))
    assert "Hilfe" in visitor.submit("ask").text(".short-rules")
    visitor.open(lost.address)
    assert "mit Lösung" in visitor.play("restart").text(".deal-name")
