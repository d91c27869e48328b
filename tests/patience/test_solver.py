import pytest

from games.engine.record import Record
from games.models import Result
from games.play import coaching
from games.players import rates
from tests.games import WITH_LEVELS
from tests.rounds import recorded

pytestmark = pytest.mark.usefixtures("searches")


@pytest.mark.parametrize("slug", WITH_LEVELS)
def test_a_deal_offered_as_winnable_comes_with_a_line_that_wins(visitor, slug):
    visitor.open(f"/{slug}/")
    assert "lösbar" in visitor.submit("new-deal", level="winnable").text(".deal-name")
    page = visitor.press(ask="solution")
    while page.status == "playing":
        page = visitor.play(page.values("#follow", "value")[0])
    assert page.status == "won"
    assert "Mit Lösung" in page.text()


@pytest.mark.parametrize("htmx", [True, False])
def test_still_winnable_answers_for_the_position_and_marks_the_round(visitor, htmx):
    lost = recorded("golf", "lost")
    visitor.open(lost.address)
    page = visitor.press(ask="winnable", htmx=htmx)
    assert page.text().startswith("Ja")
    assert (page.moves, "mit Lösung" in page.text(".deal-name")) == ((), True)
    visitor.play(*lost.moves[:15])
    assert visitor.press(ask="winnable", htmx=htmx).text().startswith("Nein")


def test_a_solution_is_followed_only_while_the_round_stays_on_it(visitor):
    won = recorded("golf")
    visitor.open(won.address)
    [advised] = visitor.press(ask="solution").values("#follow", "value")
    other = next(
        m for m in won.rules.legal_moves(Record(won.rules, won.deal).state) if m != advised
    )
    assert not visitor.play(other).values("#follow", "value")
    assert visitor.play("undo").values("#follow", "value") == [advised]
    assert not visitor.press(ask="hide").values("#follow", "value")


def test_running_out_of_time_is_never_called_unwinnable(visitor, monkeypatch):
    monkeypatch.setattr(coaching, "SOLVER_SECONDS", 1e-9)
    visitor.open("/aces-up/spiel/34/")
    assert "Frage bleibt offen" in visitor.press(ask="winnable").text()


def test_questions_have_a_rate_limit_and_moves_go_on(visitor, monkeypatch):
    monkeypatch.setattr(rates, "SEARCHES", rates.SEARCHES._replace(per_player=2, seconds=10**9))
    visitor.open("/golf/spiel/1/")
    errors = [visitor.press(ask="winnable").error for _ in range(3)]
    assert errors == [None, None, "too-many-searches"]
    assert visitor.play("deal").moves == ("deal",)


def test_a_link_cannot_call_a_lost_deal_winnable(visitor):
    assert "lösbar" not in visitor.open("/golf/spiel/1/?level=winnable").text(".deal-name")


def test_a_solution_seen_in_one_round_counts_as_help_in_the_next(visitor):
    won = recorded("golf")
    visitor.open(won.address)
    visitor.press(ask="solution")
    visitor.open(f"{won.address}&anew=1")
    assert "Mit Lösung" in visitor.play(*won.moves).text()
    assert Result.objects.get().helped
