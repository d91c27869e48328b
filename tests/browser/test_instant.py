"""What a table does while the answer to a tap has not come."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_handling import GOLF, drag, middle
from tests.browser.test_tricks import at_first_lead
from tests.rounds import recorded

_ENDS = """() => [...document.querySelectorAll(".ghost")].map((ghost) => {
  for (const flight of ghost.getAnimations()) flight.finish();
  const { x, y } = ghost.getBoundingClientRect();
  return [Math.round(x), Math.round(y)];
})"""
_AS_ON_IOS = """Object.defineProperty(PointerEvent.prototype, "pointerType", {
  get() { return this.type === "click" ? %s : "touch"; },
})"""


class HeldLine:
    def __init__(self, tab):
        self._tab, self._held = tab, []
        tab.page.route("**/*", self._hold)

    def _hold(self, route):
        if self._held is not None and route.request.method == "POST":
            self._held.append(route)
        else:
            route.continue_()

    def release(self):
        self._tab.page.evaluate("0")
        held, self._held = self._held, None
        for route in held:
            route.continue_()
        self._tab.settle()


def press(tab, selector):
    box = tab[selector].bounding_box()
    tab.page.mouse.click(box["x"] + 9, box["y"] + 12)


def corner(tab, selector):
    return tab[selector].first.evaluate(
        "(one) => ['x', 'y'].map((axis) => Math.round(one.getBoundingClientRect()[axis]))"
    )


@pytest.mark.parametrize(
    ("address", "taps", "places", "move"),
    [
        ("/aces-up/spiel/1/", ["2D"], ["#sink"], "2D"),
        ("/aces-up/spiel/1/?moves=2D", ["JC"], ["#place-2"], "JC-2"),
        ("/pyramid/spiel/24/", ["8C", "5C"], ["#sink"] * 2, "5C-8C"),
        ("/accordion/spiel/1/", ["2D"], ["#card-JD"], "2D-JD"),
    ],
)
def test_a_card_flies_to_its_place_before_the_answer(new_tab, address, taps, places, move):
    tab = new_tab(reduced_motion="no-preference").open(address)
    line = HeldLine(tab)
    for card in taps:
        press(tab, f"#card-{card}")
    assert tab.page.evaluate(_ENDS) == [corner(tab, place) for place in places]
    line.release()
    assert tab.moves[-1] == move
    expect(tab[".ghost, .flown, .pressed"]).to_have_count(0)


def test_a_card_flies_into_the_trick_before_the_answer(tab):
    line = HeldLine(at_first_lead(tab))
    press(tab, "#card-QC")
    ends = tab.page.evaluate(_ENDS)
    line.release()
    assert ends == [corner(tab, ".passing .place-0 .card")]


def test_a_whole_golf_run_is_tapped_without_waiting(tab):
    won = recorded("golf")
    runs = " ".join(won.moves).split("deal")
    longest = max(runs, key=len)
    before = " ".join(won.moves).partition(longest)[0].split()
    run = longest.split()
    tab.open(f"{won.address}&moves={','.join(before)}")
    assert tab[", ".join(f"span#card-{card}" for card in run)].count() > 1
    line = HeldLine(tab)
    for card in run:
        press(tab, f"#card-{card}")
    assert tab.page.evaluate(_ENDS) == [corner(tab, "#waste .card")] * len(run)
    line.release()
    assert tab.moves == (*before, *run)
    expect(tab["#run b"]).to_have_text(str(len(run)))


def test_a_refused_card_comes_back_with_the_reason(new_tab):
    tab = new_tab(reduced_motion="no-preference").open(GOLF)
    line, home = HeldLine(tab), corner(tab, "#card-KH svg")
    press(tab, "#card-KH")
    assert tab.page.evaluate(_ENDS) == [corner(tab, "#waste .card")]
    line.release()
    tab.skip_waiting()
    assert (tab.attribute("error"), corner(tab, "#card-KH svg")) == ("not-adjacent", home)
    expect(tab[".ghost, .flown"]).to_have_count(0)


def test_cards_leave_the_stock_face_down_and_turn_with_the_answer(new_tab):
    tab = new_tab(reduced_motion="no-preference").open("/aces-up/spiel/1/")
    line = HeldLine(tab)
    press(tab, "#stock")
    assert (tab[".ghost.back"].count(), tab[".ghost.face"].count()) == (4, 0)
    line.release()
    expect(tab[".ghost"]).to_have_count(0)
    assert tab.cards == ["5D", "7H", "7C", "5H"]


def test_a_burst_on_one_card_is_one_move_however_long_it_lasts(new_tab):
    tab = new_tab(has_touch=True).open("/golf/spiel/2/?moves=AH,deal")
    tab.page.evaluate("void Object.defineProperty(Event.prototype, 'timeStamp', {get: () => now})")
    box = tab["#card-4H"].bounding_box()
    for now in (0, 200, 400, 600):
        tab.page.evaluate(f"window.now = {now}")
        tab.page.touchscreen.tap(box["x"] + 20, box["y"] + 4)
        tab.settle()
    assert tab.moves == ("AH", "deal", "4H")


@pytest.mark.parametrize(
    ("address", "card", "moves"),
    [("/golf/spiel/2/?moves=AH,deal", "4H", 3), ("/accordion/spiel/1/", "2D", 1)],
)
def test_a_burst_goes_on_while_its_card_is_in_the_air(new_tab, address, card, moves):
    tab = new_tab(has_touch=True).open(address)
    tab.page.evaluate("void Object.defineProperty(Event.prototype, 'timeStamp', {get: () => now})")
    box, line = tab[f"#card-{card}"].bounding_box(), HeldLine(tab)
    for now in (0, 200, 400):
        if now == 400:
            line.release()
        tab.page.evaluate(f"window.now = {now}")
        tab.page.touchscreen.tap(box["x"] + 20, box["y"] + 4)
    tab.settle()
    assert (len(tab.moves), tab.attribute("error"), tab[".selected"].count()) == (moves, None, 0)


@pytest.mark.parametrize("claimed", ['"mouse"', "undefined"])
def test_a_finger_lifts_a_card_first_whatever_its_click_claims_to_be(new_tab, claimed):
    tab = at_first_lead(new_tab(has_touch=True))
    tab.page.evaluate("void " + _AS_ON_IOS % claimed)
    for held in (6, 5):
        tab["#hand #card-QC"].tap(position={"x": 9, "y": 30})
        tab.settle()
        assert tab["#hand .card"].count() == held


@pytest.mark.parametrize("moves", ["", "deal"])
def test_a_king_that_is_dragged_onto_the_waste_is_removed(tab, moves):
    drag(tab.open(f"/pyramid/spiel/24/?moves={moves}"), "KH", "#waste")
    assert tab.moves[-1] == "KH"


@pytest.mark.parametrize("slug", ["aces-up", "golf"])
def test_the_focus_stays_on_the_table_when_the_stock_runs_out(tab, slug):
    moves = recorded(slug, "lost").moves
    last_deal = len(moves) - 1 - moves[::-1].index("deal")
    tab.open(f"{recorded(slug, 'lost').address}&moves={','.join(moves[:last_deal])}")
    tab["#stock"].press("Enter")
    tab.settle()
    expect(tab["#stock"]).to_be_disabled()
    assert tab.page.evaluate("board.contains(document.activeElement)")


@pytest.mark.parametrize("is_on", [False, True])
def test_sound_and_vibration_wait_for_their_switch(tab, is_on):
    if is_on:
        tab.open("/einstellungen/")["[name=sounds]"].check()
        tab["html.sounds"].wait_for()
    tab.open(GOLF).page.evaluate(
        """() => {
          window.heard = [];
          navigator.vibrate = () => heard.push("buzz");
          AudioBufferSourceNode.prototype.start = () => heard.push("sound");
        }"""
    )
    tab.page.mouse.click(*middle(tab, "#card-4D"))
    assert tab.page.evaluate("heard") == ["buzz", "sound"] * is_on
