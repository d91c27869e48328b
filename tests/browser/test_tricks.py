"""Solo and Herzblatt against the computer."""

import pytest
from playwright.sync_api import expect

from games.boards.catalog import TRICK_GAMES
from games.engine.record import Record
from games.engine.tricks import bots


def begin(tab, address):
    tab.open(address)["#start [name=strength]"].select_option("casual")
    tab["#start button.primary"].click()
    tab["form#play"].wait_for()
    tab.page.wait_for_load_state()
    return tab


def hand_that_vorhand_bids(rules):
    def bid(deal):
        return bots.choose("casual", rules, rules.view(Record(rules, deal).state))

    return next(deal for deal in range(1, 500) if bid(deal) != "pass")


@pytest.mark.parametrize(("slug", "seats"), [("herzblatt", 2), ("herzblatt", 3), ("solo", 5)])
def test_whole_hands_as_soloist_and_as_defender(tab, slug, seats):
    rules = TRICK_GAMES[slug].rules("standard", seats)
    deal = hand_that_vorhand_bids(rules)
    for seat, bid in ((0, ".choices .bid:last-child"), (1, "#pass")):
        begin(tab, f"/{slug}/spiel/{deal}/?seats={seats}&seat={seat}")
        while tab.status == "playing":
            tab.play_any(bid)
        tab.skip_waiting()
        expect(tab["#prompt"]).to_be_visible()
        assert ("Augen, die Gegenpartei" in tab["#prompt"].inner_text()) == (seat == 0)
        assert tab["[data-card]"].count() == len(rules.pack)
        assert tab.page.evaluate("scrollY") == 0


def test_a_hand_is_played_without_javascript_and_a_touch_first_lifts(new_tab):
    tab = begin(
        new_tab(java_script_enabled=False, has_touch=True, is_mobile=True),
        "/solo/spiel/24/?seats=5",
    )
    tab["#bid-C"].tap()
    tab["#lay"].wait_for()
    for box in tab["#hand input"].all()[-2:]:
        box.check()
    with tab.page.expect_navigation():
        tab["#lay"].tap()
    while tab.status == "playing":
        held = tab["#hand .card"].count()
        for left in (held, None):
            box = tab["#hand .playable"].first.bounding_box()
            with tab.page.expect_navigation():
                tab.page.touchscreen.tap(box["x"] + 9, box["y"] + 30)
            assert left in (None, tab["#hand .card"].count())
    expect(tab["#prompt"]).to_contain_text("Augen, die Gegenpartei")


def at_first_lead(tab):
    begin(tab, "/solo/spiel/24/?seats=5")
    tab.play_any("#bid-C")
    tab.play_any()
    return tab


def test_on_a_touch_screen_the_first_tap_lifts_a_card(new_tab):
    tab = at_first_lead(new_tab(has_touch=True))
    for held in (6, 5):
        tab["#hand #card-QC"].tap(position={"x": 9, "y": 30})
        tab.settle()
        assert tab["#hand .card"].count() == held


def test_cards_arrive_in_turn_and_a_full_trick_stays_and_can_be_called_back(tab):
    at_first_lead(tab).tap("#card-QC")

    def shown_at(seconds):
        return tab.page.evaluate(
            """(time) => {
              window.timeline ??= document.getAnimations();
              for (const one of timeline) { one.pause(); one.currentTime = time; }
              const cards = [...document.querySelectorAll(".trick.passing .card")];
              return cards.filter((card) => getComputedStyle(card).visibility === "visible").length;
            }""",
            seconds * 1000,
        )

    assert [shown_at(time) for time in (0.1, 0.8, 1.4, 2.4, 3.7, 4.5)] == [1, 2, 3, 5, 5, 0]
    tab.skip_waiting()
    expect(tab["#last-trick #card-QC"]).to_be_hidden()
    tab["#last-trick summary"].click()
    expect(tab["#last-trick #card-QC"]).to_be_visible()
    expect(tab["#own-augen"]).to_contain_text("deiner Partei")


def test_a_reload_in_mid_trick_shows_the_same_table(tab):
    at_first_lead(tab).tap("#card-QC")
    before = sorted(tab.cards)
    tab.page.reload()
    assert sorted(tab.cards) == before


def test_leading_a_card_clears_the_trick_that_was_won(tab):
    begin(tab, "/solo/spiel/24/?seats=4")
    for _ in range(3):
        tab.play_any("#bid-C")
    won = [card.get_attribute("data-card") for card in tab[".trick [data-card]"].all()]
    assert len(won) == 4
    tab.play_any()
    assert not any(tab[f".trick #card-{card}"].count() for card in won)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_nothing_covers_a_card_of_the_trick_or_a_seat_on_any_screen(tab, seats):
    begin(tab, f"/solo/spiel/24/?seats={seats}&seat={seats - 1}")
    while not tab[".trick.passing"].count():
        tab.play_any()
    for width, height in [(320, 568), (360, 480), (375, 553), (640, 360), (1280, 800)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        overlapping = tab.page.evaluate(
            """() => {
              const parts = ".trick.passing .card, .seat .name, .seat .portrait > svg, #hand";
              const boxes = [...document.querySelectorAll(parts)]
                .map((one) => one.getBoundingClientRect());
              const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
              return boxes.filter((a, at) => boxes.slice(0, at).some((b) => meet(a, b))).length;
            }"""
        )
        assert (width, height, overlapping) == (width, height, 0)
