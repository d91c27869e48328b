"""A new game needs its own folder and one line of the catalog."""

from types import SimpleNamespace

from games.boards.pieces import keys_of
from games.engine.game import Advice
from games.engine.patience.advising import advise
from games.engine.patience.catalog import PARTS
from games.engine.patience.parts import Parts
from games.engine.patience.playing import play
from games.engine.record import Record
from games.measured.verdicts import verdict_of
from tests.commands import lines
from tests.minimal.elevator import Elevator, ElevatorLayout
from tests.visitor import Visitor


def test_it_has_a_table_undo_a_link_and_statistics(visitor):
    assert len(visitor.open("/elevator/").cards) == 5
    visitor.submit("new-deal", number="1")
    assert visitor.page.cards == ["JD", "2D", "9H", "JC", "5D"]
    visitor.play("9H")
    assert visitor.press(move="2D").text() == "That card is too low."
    assert visitor.play("undo", "2D", "5D", "9H", "JD", "JC").status == "won"
    assert Visitor().open("/elevator/spiel/1/?moves=2D,5D").cards == ["JD", "9H", "JC"]
    assert visitor.get("/statistik/").text("#elevator-standard [data-figure=won]") == "1"
    assert lines("deal elevator 1")[0]["deck"][0] == "JD"


def test_no_page_offers_what_it_lacks(visitor):
    table = visitor.open("/elevator/spiel/1/")
    assert not table.count("[name=ask], [name=level]")
    assert visitor.press(ask="hint").error == visitor.press(ask="solution").error == "not-offered"
    pages = [table, visitor.play("JD", "JC"), *map(visitor.get, ("/", "/elevator/regeln/"))]
    links = {link for page in pages for link in page.values("a[href^='/elevator']", "href")}
    assert len(links) >= 3 and {visitor.get(link).code for link in links} == {200}
    assert visitor.get("/elevator/heute/").code == visitor.get("/elevator/strategie/").code == 404
    assert visitor.client.get("/elevator/spiel/1/bild.png").status_code == 200


def test_a_solver_and_an_advisor_need_no_stored_data_and_no_players(monkeypatch):
    solver = SimpleNamespace(search=lambda rules, state, budget: None, warm_up=lambda: None)
    advisor = SimpleNamespace(
        choose=lambda rules, view: Advice("2D", "lowest"), estimate=lambda rules, view, move: 0.25
    )
    monkeypatch.setitem(PARTS, "elevator", Parts(lambda: solver, lambda: advisor))
    assert advise(Elevator(), Record(Elevator(), 1).state).chance == 0.25
    assert verdict_of(Elevator(), 1) is None
    assert play(Elevator(), "solver", 1) == play(Elevator(), "random", 1)


def test_a_move_may_name_three_cards(visitor, monkeypatch):
    lay_out = ElevatorLayout.lay_out

    def echoing(self, rules, view, legal, pointer):
        return lay_out(self, rules, view, legal, pointer)._replace(prompt=pointer.selected)

    monkeypatch.setattr(ElevatorLayout, "lay_out", echoing)
    visitor.open("/elevator/spiel/1/")
    assert visitor.press(select="2D-5D").text() == "2D-5D"
    assert {"2D", "5D", "9H"} <= {*keys_of("2D-5D-9H")}
