"""How the pages fit small screens, what they weigh, and what axe-core says of them."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from games.boards.catalog import GAMES, PATIENCE_GAMES
from tests.browser.slow_line import SlowLine
from tests.browser.test_tricks import at_first_lead, begin
from tests.rounds import recorded

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "preload": False}
# Naming every node that passes, and sending it to Python, would take longer than the check.
VIOLATIONS = """async (options) =>
  (await axe.run({...options, resultTypes: ["violations"]})).violations"""
SCREENS = [(320, 568), (360, 640), (568, 320), (740, 360), (1280, 800)]
# For each face: the height of its rank, and whether anything covers a corner of rank or suit.
INDICES = """() => [...document.querySelectorAll("#board .face")].map((card) => {
  const full = card.querySelector(".full");
  const shown = full && getComputedStyle(full).transform.endsWith(" 0, 0)") ? full : card;
  const [rank, suit] = [...shown.querySelectorAll("use")].map((one) => one.getBoundingClientRect());
  const corners = [rank, suit].flatMap((box) =>
    [[box.left + 1, box.top + 1], [box.right - 1, box.bottom - 1]]);
  const cardAt = ([x, y]) => document.elementFromPoint(x, y)?.closest(".card");
  const open = corners.every((corner) => cardAt(corner) === card);
  return [card.dataset.card, rank.height, open];
})"""
# A shift is noted when its frame is painted, hence the two frames.
SHIFTS = """async () => {
  for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
  const watcher = new PerformanceObserver(() => {});
  watcher.observe({type: "layout-shift", buffered: true});
  return watcher.takeRecords().map((shift) => shift.value);
}"""


def violations(tab):
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(Axe().axe_script)
    found = tab.page.evaluate(VIOLATIONS, WCAG)
    return [(tab.page.url, one["id"], one["nodes"][0]["html"]) for one in found]


def overflows(tab):
    return tab.page.evaluate("document.documentElement.scrollWidth > innerWidth")


def off_screen(tab):
    return tab.page.evaluate(
        """() => [...document.querySelectorAll("#board :is(.card, button, #prompt)")]
          .filter((one) => one.checkVisibility()).filter((one) => {
            const box = one.getBoundingClientRect();
            return box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
          }).map((one) => one.id)"""
    )


def listed_pages(site):
    addresses = re.findall(r"<loc>(.*?)</loc>", site.visitor().get("/sitemap.xml").html)
    return [address for address in addresses if "/en/" not in address]


@pytest.mark.parametrize("slug", GAMES)
def test_the_table_and_its_controls_fit_every_screen(tab, slug):
    if slug in PATIENCE_GAMES:
        tab.open(f"/{slug}/")
    else:
        begin(tab, f"/{slug}/spiel/24/?seats=2").play_any(".bid:last-child")
    for width, height in SCREENS:
        tab.page.set_viewport_size({"width": width, "height": height})
        assert (width, off_screen(tab), overflows(tab)) == (width, [], False)


@pytest.mark.parametrize(
    ("slug", "least"),
    [
        ("aces-up", 16),
        ("golf", 16),
        ("pyramid", 13),
        ("accordion", 13),
        ("solo", 16),
        ("klondike", 16),
        ("freecell", 13),
        ("tripeaks", 13),
    ],
)
def test_every_index_is_uncovered_and_large_enough_at_360_px(tab, slug, least):
    if slug == "solo":
        begin(tab, "/solo/spiel/24/?seats=3")
    else:
        tab.open(f"/{slug}/spiel/1/")
    indices = tab.page.evaluate(INDICES)
    assert len(indices) >= 4
    assert [one for one in indices if one[1] < least or not one[2]] == []


def test_a_column_of_nineteen_cards_can_be_read_and_moves_no_other(tab):
    neighbour = tab.open("/klondike/spiel/24/")["#pile-6 .face"].bounding_box()
    tab["#pile-7 .face"].evaluate(
        "(card) => card.after(...Array.from({length: 12}, () => card.cloneNode(true)))"
    )
    assert tab["#pile-7 :is(.face, .down)"].count() == 19
    assert [one for one in tab.page.evaluate(INDICES) if one[1] < 16 or not one[2]] == []
    assert tab["#pile-6 .face"].bounding_box() == neighbour


def test_every_game_is_one_tap_from_the_first_screen_and_a_half(new_tab):
    tab = new_tab(320, 568).open("/")
    boxes = [tab[f".tiles a[href='/{slug}/']"].bounding_box() for slug in GAMES]
    assert max(box["y"] + box["height"] for box in boxes) < 1.5 * 568
    assert "Solitär" in tab.page.title()


def test_stock_and_undo_suit_either_thumb(tab):
    def thirds_of_the_screen():
        tab.open("/golf/")
        return [tab[one].bounding_box()["x"] // 120 for one in ("#stock", "#undo")]

    assert thirds_of_the_screen() == [2, 2]
    tab.open("/einstellungen/")["[name=left_handed]"].check()
    tab["html.left-handed"].wait_for()
    assert thirds_of_the_screen() == [0, 0]


@pytest.mark.parametrize("slug", ["", "aces-up", "freecell", "accordion", "solo"])
def test_the_first_view_is_light_and_does_not_shift(tab, slug):
    answers = []
    tab.page.on("requestfinished", lambda request: answers.append(request))
    tab.open(f"/{slug}/spiel/1/" if slug else "/").page.wait_for_load_state("load")
    # Only fonts come later. Playwright's "networkidle" can stay away on a busy machine.
    tab.page.evaluate("document.fonts.ready.then(() => true)")
    tab.page.wait_for_timeout(500)
    sizes = [request.sizes() for request in answers]
    assert len(sizes) > 5
    named = tab.page.content()
    late = [one.url for one in answers if ".js" in one.url and one.url[-16:] not in named]
    assert not (slug and late)
    assert sum(one["responseBodySize"] + one["responseHeadersSize"] for one in sizes) <= 100_000
    assert tab.page.evaluate(SHIFTS) == []


@pytest.mark.parametrize(
    ("address", "width"),
    [("/accordion/spiel/1/", 360), ("/solo/spiel/1/", 360), ("/aces-up/", 1280), ("/", 1280)],
)
def test_a_page_that_arrives_in_pieces_does_not_shift(new_tab, site, address, width):
    with SlowLine(site) as line:
        tab = new_tab(width, server=line).open(address)
        assert tab["main .face"].first.is_visible()
        assert tab.page.evaluate(SHIFTS) == []


def test_axe_finds_a_fault_that_is_planted(tab):
    tab.open("/")["h1"].evaluate("(heading) => heading.after(document.createElement('button'))")
    assert [rule for _, rule, _ in violations(tab) if rule == "button-name"] == ["button-name"]


def test_the_pages_pass_axe_and_fit_320_px(new_tab, site):
    """axe is slow, and the pages of the other games are made of the same parts."""
    tab, found = new_tab(320, 568), []
    others = [f"/{slug}/" for slug in GAMES if slug not in ("aces-up", "klondike", "solo")]
    prose = [one for one in listed_pages(site) if "lektion" not in one or "klondike" in one]
    for address in [*prose, "/einstellungen/", "/nirgends/", "/solo/spiel/1/"]:
        tab.open(address)
        if not any(one in address for one in others):
            found += violations(tab)
        found += [(address, "scrolls sideways")] * overflows(tab)
    assert found == []


def test_tables_in_play_results_and_reviews_pass_axe_in_the_dark(new_tab):
    tab, lost, found = new_tab(color_scheme="dark"), recorded("aces-up", "lost"), []

    def check():
        tab.skip_waiting()
        found.extend(violations(tab) + [(tab.page.url, "scrolls sideways")] * overflows(tab))

    tab.open(f"{lost.address}&moves={','.join(lost.moves[:-1])}").play(lost.moves[-1])
    check()
    tab["#open-more"].click()
    check()
    tab.open(tab["#review"].get_attribute("href"))[".finding"].first.wait_for()
    check()
    at_first_lead(tab).play_any()
    check()
    while tab.status == "playing":
        tab.play_any()
    check()
    tab.open(tab["#review"].get_attribute("href"))[".finding"].first.wait_for()
    check()
    tab.open("/solo/")["#friends [name=name]"].fill("Ada")
    tab["#friends button"].click()
    tab["#begin"].wait_for()
    check()
    for address in ("/", "/statistik/", "/aces-up/strategie/"):
        tab.open(address)
        check()
    assert found == []


# Scrolled to as a finger could, whatever is to be pressed or read must lie on top, and whole.
OUT_OF_REACH = """() => [...document.querySelectorAll(
  "#board :is(button:enabled:not(.lane), a, #prompt)")]
  .filter((one) => one.checkVisibility({visibilityProperty: true})).filter((one) => {
    one.scrollIntoView({block: "center"});
    for (const clipped of [board, stage]) clipped.scrollTo(0, 0);
    const {left, top, right, bottom} = one.getBoundingClientRect();
    const spots = one.matches(".face") ? [[left + 6, top + 6]]
      : [[(left + right) / 2, top + 3], [(left + right) / 2, bottom - 3]];
    return left < 0 || right > innerWidth + 1 || right - left < 20
      || !spots.every((spot) => one.contains(document.elementFromPoint(...spot)));
  }).map((one) => one.id)"""


@pytest.mark.parametrize("slug", GAMES)
def test_everything_can_be_reached_on_the_smallest_screens(tab, slug):
    def check():
        tab.skip_waiting()
        for width, height in [(320, 256), (360, 330), (640, 280), (740, 340)]:
            tab.page.set_viewport_size({"width": width, "height": height})
            assert (width, tab.page.evaluate(OUT_OF_REACH), overflows(tab)) == (width, [], False)

    if slug in PATIENCE_GAMES:
        lost = recorded(slug, "lost")
        tab.open(lost.address)
        check()
        tab.finish(lost, last=1)
    else:
        begin(tab, f"/{slug}/spiel/24/?seats=5")
        check()
        while tab.status == "playing":
            tab.play_any()
    check()
