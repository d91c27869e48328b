"""What the coach says when it cannot answer at once, and what it makes of a trick game's slips."""

from games.engine.record import Record
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.review import review_hand
from games.engine.tricks.settlement import is_lost
from games.engine.tricks.solo import Solo
from games.play import coaching
from games.searches.pool import NoSearch, pool
from tests.rounds import recorded


def test_a_review_that_finds_no_search_free_asks_again_by_itself(visitor, monkeypatch):
    def refuse(*_, **__):
        raise NoSearch(code)

    monkeypatch.setattr(pool, "run", refuse)
    lost = recorded("accordion", "lost")
    visitor.open(f"/accordion/spiel/{lost.deal}/analyse/?moves={','.join(lost.moves)}")
    code = "busy"
    assert visitor.submit("ask", htmx=True).values("#ask", "hx-trigger")[0].startswith("load delay")
    code = "search-failed"
    assert visitor.submit("ask", htmx=True).values("#ask", "hx-trigger") == ["submit"]


def test_after_the_last_allowed_move_hint_and_solver_say_so(visitor, monkeypatch):
    monkeypatch.setattr(coaching, "MAX_MOVES", 2)
    visitor.open("/golf/spiel/7/")
    visitor.play("deal", "deal")
    assert {visitor.press(ask=one).error for one in ("hint", "winnable")} == {"too-many-moves"}


def test_only_ever_dealing_shows_as_the_most_frequent_mistake(visitor, searches):
    visitor.open("/golf/spiel/29338/")
    while visitor.page.count('.field [name=move][value="deal"]'):
        visitor.play("deal")
    while visitor.page.status == "playing":
        visitor.play(visitor.page.values(".field .playable", "value")[0])
    visitor.open(f"/golf/spiel/29338/analyse/?moves={','.join(visitor.page.moves)}")
    visitor.submit("ask")
    assert "Zu früh" in visitor.get("/statistik/").text(".usual-mistake")


def test_a_bad_bid_and_a_bad_lay_away_are_kinds_of_mistake():
    record = Record(Herzblatt(seats=3), 837, ("bid-H", "AH-TH"))
    assert [one.idea for one in review_hand(record, 0)] == ["laying-away"]
    assert [one.idea for one in review_hand(record.until(0).play("pass"), 0)] == ["bidding"]


def test_a_hand_is_lost_once_the_other_side_has_enough():
    record = Record(Solo(seats=3), 227, ("bid-D", "pass", "pass"))
    assert not any(is_lost(record.state.course, seat) for seat in range(3))
    while record.status != "over":
        record = record.play(record.rules.legal_moves(record.state)[0])
    assert [is_lost(record.state.course, seat) for seat in range(3)] == [True, False, False]
