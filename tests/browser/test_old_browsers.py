"""Chromium, made to lack what Safari 15.4 lacks, and what still older browsers do."""

import re

from playwright.sync_api import expect

from games.boards.catalog import GAMES
from tests.browser.test_handling import GOLF
from tests.browser.test_screens import off_screen

# Misspelt, each of these is as unknown as it is to an old browser.
_TOO_NEW = re.compile(r"(?i)popover|light-dark|@container|container-type|(?<=\d)cq[wh]|scripting")
_TRANSPARENT = "rgba(0, 0, 0, 0)"


def aged(tab, *lacking):
    def misspell(route):
        answer = route.fetch(max_redirects=0)
        route.fulfill(response=answer, body=_TOO_NEW.sub(r"\g<0>x", answer.text()))

    tab.page.route(re.compile(r"(\.css|\.js|/)(\?.*)?$"), misspell)
    tab.page.add_init_script(";".join(f"delete {name}" for name in lacking))
    return tab


def test_without_popovers_or_light_dark_taps_play_and_sheets_open(tab):
    aged(tab).open(GOLF).play("4D")
    assert tab.moves == ("4D",)
    expect(tab["#stage"]).to_have_css("background-color", "rgb(20, 82, 59)")
    expect(tab["#more"]).to_be_hidden()
    tab["#open-more"].click()
    expect(tab["#more"]).not_to_have_css("background-color", _TRANSPARENT)
    tab["#restart"].click()
    tab.settle()
    assert tab.moves == ()
    expect(tab["#more"]).to_be_hidden()
    tab.open("/impressum/")[".site-nav > button"].click()
    expect(tab["#menu a"].first).to_be_in_viewport()
    tab.page.keyboard.press("Escape")
    expect(tab["#menu"]).to_be_hidden()


def test_without_container_queries_the_cards_still_fit(tab):
    aged(tab)
    for slug in ("aces-up", "freecell", "tripeaks", "pyramid", "solo"):
        tab.open(f"/{slug}/spiel/24/")
        if not GAMES[slug].is_patience:
            tab["#start [name=strength]"].select_option("casual")
            tab["#start button.primary"].click()
            tab["#hand"].wait_for()
        for width, height in [(375, 630), (740, 340), (1024, 700)]:
            tab.page.set_viewport_size({"width": width, "height": height})
            assert (slug, width, off_screen(tab)) == (slug, width, [])
            assert 25 < tab["#board .face"].first.bounding_box()["width"] < width / 4


def test_a_still_older_browser_gets_the_plain_forms(tab):
    aged(tab, "window.structuredClone").open(GOLF)
    with tab.page.expect_navigation():
        tab["#card-4D"].click()
    assert tab.open(GOLF).moves == ("4D",)
    with tab.page.expect_navigation():
        tab["#restart"].click()
    assert tab.moves == ()


def test_a_browser_that_darkens_pages_leaves_the_cards_alone(new_tab):
    tab = new_tab(color_scheme="dark")
    tab.open("/einstellungen/")["[name=theme][value=light]"].check()
    tab["html.theme-light"].wait_for()
    field = tab.open(GOLF)[".field"]
    before = field.screenshot()
    darken(tab)
    assert field.screenshot() == before


def test_a_browser_that_darkens_even_the_cards_gets_light_suits(tab):
    def darkest_channel():
        colour = tab["#card-QS svg"].evaluate("(face) => getComputedStyle(face).color")
        full = 1 if colour.startswith("color(") else 255
        return min(map(float, re.findall(r"[\d.]+", colour))) / full

    tab.open(GOLF)
    assert darkest_channel() < 0.2
    darken(tab)
    assert darkest_channel() > 0.55


def darken(tab):
    browser = tab.page.context.new_cdp_session(tab.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
