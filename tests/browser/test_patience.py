"""Whole rounds, by tapping on a phone's screen."""

import re

import pytest
from playwright.sync_api import expect

from games.boards.catalog import PATIENCE_GAMES
from tests.rounds import recorded


@pytest.mark.parametrize(
    ("slug", "outcome"), [*((slug, "won") for slug in PATIENCE_GAMES), ("golf", "lost")]
)
def test_a_round_is_played_to_its_end_and_the_result_survives(tab, slug, outcome):
    one = recorded(slug, outcome)
    tab.finish(one, last=4)
    assert (tab.status, tab.moves) == (outcome, one.moves)
    tab.page.set_viewport_size({"width": 640, "height": 360})
    tab.page.reload()
    expect(tab["#prompt h2"]).to_have_text("Gewonnen!" if outcome == "won" else "Nichts geht mehr")
    expect(tab["#play-next"]).to_be_in_viewport()
    expect(tab.open("/statistik/")["[data-figure=played]"]).to_have_text("1")


@pytest.mark.parametrize("slug", ["aces-up", "klondike", "pyramid"])
def test_a_round_is_finished_without_javascript(new_tab, slug):
    tab = new_tab(java_script_enabled=False)
    tab.finish(recorded(slug), last=3)
    expect(tab["#prompt h2"]).to_have_text("Gewonnen!")


def test_a_second_browser_sees_the_shared_deal(new_tab):
    first = new_tab(permissions=["clipboard-read", "clipboard-write"]).open("/aces-up/")
    dealt = first.cards
    first.play("deal")
    for button, cards in (("Spiel teilen", dealt), ("Mit Zügen teilen", first.cards)):
        first.press_in_sheet(f"text={button}")
        expect(first["#toast"]).to_have_text("Der Link ist kopiert.")
        assert new_tab().open(first.page.evaluate("navigator.clipboard.readText()")).cards == cards


@pytest.mark.parametrize("slug", ["aces-up", "freecell"])
def test_a_winnable_deal_is_dealt_and_its_solution_stepped_through(tab, slug):
    tab.open(f"/{slug}/")["#open-deals"].click()
    tab["[name=level][value=winnable]"].click()
    expect(tab[".deal-name"]).to_contain_text("lösbar")
    tab.press_in_sheet("#ask-solution")
    for _ in range(4):
        tab.tap("#follow")
    assert len(tab.moves) >= 4


def test_the_language_switch_keeps_the_round(tab):
    tab.open("/golf/spiel/27/").play("4D", "3D")
    tab[".site-foot [data-language-switch]"].click()
    assert tab.page.url.endswith("/en/golf/deal/27/")
    assert tab.moves == ("4D", "3D")


def test_the_back_button_shows_the_round_as_it_stands(tab):
    tab.open("/golf/spiel/27/").play("4D", "3D")
    tab[".rules-link"].click()
    tab.page.go_back()
    tab.tap("#undo")
    assert tab.moves == ("4D",)


def test_a_variant_takes_two_taps(tab):
    tab.open("/klondike/")["#open-deals"].click()
    tab["#variant-draw-three"].click()
    expect(tab.page).to_have_url(re.compile("variant=draw-three"))


def test_the_clock_runs_from_the_first_move_and_survives_a_reload(tab):
    tab.open("/einstellungen/")
    with tab.page.expect_response(lambda answer: answer.request.method == "POST"):
        tab["[name=clock]"].check()
    tab.page.clock.install()
    tab.open("/golf/spiel/1/").page.clock.run_for(5000)
    expect(tab["#clock"]).to_have_text("0:00")
    tab.tap("#stock")
    tab.page.clock.run_for(61_000)
    tab.page.reload()
    expect(tab["#clock"]).to_contain_text("1:")
