"""A tunnel, a reload in it, an upgrade, and deleting everything."""

import pytest
from playwright.sync_api import expect

from tests.browser.slow_line import SlowLine
from tests.browser.test_handling import GOLF
from tests.browser.test_instant import HeldLine, press
from tests.rounds import recorded

_UNTIL_KEPT = """async ([address, words]) => {
  const read = async () => {
    const found = await caches.match(address);
    return (await caches.match(found?.headers.get("X-Copy") ?? address))?.text();
  };
  for (let tries = 0; tries < 1000; tries += 1) {
    if (navigator.serviceWorker.controller && (await read())?.includes(words)) return true;
    await new Promise((go) => setTimeout(go, 20));
  }
}"""


@pytest.fixture
def tab(new_tab):
    return new_tab(service_workers="allow")


def kept(tab, address, words=""):
    assert tab.page.evaluate(_UNTIL_KEPT, [address, words])
    return tab


def test_a_tunnel_costs_nothing(tab):
    kept(tab.open("/golf/regeln/"), "/no-line")
    tab.open(GOLF).play("4D")
    kept(tab, "/golf/", 'data-moves="4D"').page.context.set_offline(True)

    tab.open("/golf/regeln/?from=/golf/spiel/27/")
    expect(tab["h1"]).to_contain_text("Golf")
    expect(tab.open("/pyramid/regeln/")["h1"]).to_have_text("Keine Verbindung")
    expect(tab[".rules-link, .games-bar [aria-current]"]).to_have_count(0)
    expect(tab.open("/golf/")["#toast"]).to_contain_text("den letzten Stand")
    assert tab.moves == ("4D",)

    tab["#card-3D"].click()
    tab["#stock"].click()
    tab.page.reload()
    expect(tab["#toast"]).to_contain_text("Du bist offline")
    assert tab[".ghost"].count() == 2
    tab.page.context.set_offline(False)
    tab.settle()
    assert (tab.moves, tab.attribute("error")) == (("4D", "3D", "deal"), None)
    assert "waiting" not in tab.page.evaluate("Object.keys(sessionStorage).join()")


def test_waiting_taps_go_with_their_round_whatever_its_address(new_tab):
    def answer_is_lost(route):
        if route.request.method != "POST":
            return route.continue_()
        route.fetch()
        return route.abort()

    for address in ("/golf/", GOLF, f"{GOLF}?moves=deal"):
        tab = new_tab().open(address)
        before = tab.moves
        tab.page.route("**/*", answer_is_lost)
        for _ in range(3):
            press(tab, "#stock")
        expect(tab["#toast"]).to_contain_text("Du bist offline")
        tab.page.goto("/impressum/")
        tab.page.unroute_all(behavior="ignoreErrors")
        tab.open(address).settle()
        assert (tab.moves, tab.attribute("error")) == ((*before, *["deal"] * 3), None)


def test_no_tap_lands_on_a_position_that_its_tab_never_showed(new_tab):
    tab = new_tab().open("/golf/spiel/7/")
    other = type(tab)(tab.page.context, tab.server).open("/golf/spiel/7/")
    other.play("deal", "deal", "deal")
    line = HeldLine(tab)
    press(tab, "#stock")
    press(tab, "#stock")
    line.release()
    assert (tab.moves, tab.attribute("error")) == (("deal",) * 3, "stale")


def test_every_address_of_a_round_shows_its_last_position_and_a_look_changes_none(tab):
    day = kept(tab.open("/"), "/")["#today a[href*='/golf/']"].first.get_attribute("href")
    kept(tab.open(day), day).play("deal", "deal")
    kept(tab, "/golf/", 'data-moves="deal,deal"')
    kept(tab.open(f"{GOLF}?moves=4D"), f"{GOLF}?moves=4D").page.context.set_offline(True)
    assert [tab.open(address).moves for address in (day, "/golf/")] == [("deal", "deal")] * 2


def test_a_new_deal_without_a_line_leaves_the_table_as_it_is(new_tab):
    tab = new_tab().open(GOLF)
    tab.play("4D")
    tab.page.context.set_offline(True)
    tab["#new-deal-now"].click()
    expect(tab["#toast"]).to_contain_text("Dein Tisch bleibt")
    assert tab.moves == ("4D",)
    tab.page.context.set_offline(False)
    tab["#new-deal-now"].click()
    expect(tab["#board"]).to_have_attribute("data-moves", "")


def test_behind_a_proxy_whose_site_is_down_the_kept_table_shows(new_tab, site):
    with SlowLine(site, seconds_a_piece=0) as proxy:
        tab = new_tab(server=proxy, service_workers="allow")
        kept(kept(tab.open(GOLF), "/no-line"), GOLF)
        proxy.is_down = True
        expect(tab.open(GOLF)["#toast"]).to_contain_text("den letzten Stand")
        expect(tab.open("/impressum/")["h1"]).to_have_text("Keine Verbindung")


def test_the_outlook_is_not_taken_for_the_answer_to_a_tap(new_tab):
    lost, held = recorded("golf", "lost"), []
    tab = new_tab().open(f"{lost.address}&moves={','.join(lost.moves[:-1])}")
    tab.page.route("**/rueckblick/**", lambda route: held.append(route))
    tab.play(lost.moves[-1])
    tab.page.route("**/spiel/*/", lambda route: held.append(route), times=1)
    press(tab, "#undo")
    while len(held) < 2:
        tab.page.wait_for_timeout(20)
    held[0].fulfill(body="Ausblick")
    expect(tab["#outlook"]).to_have_text("Ausblick")
    held[1].abort()
    tab.settle()
    assert tab.moves == lost.moves[:-1]


def test_play_goes_on_when_the_browser_refuses_to_change_the_address(new_tab):
    tab = new_tab().open(f"{GOLF}?moves=deal")
    tab.page.evaluate("void (history.replaceState = () => { throw new Error('Too often') })")
    tab["#stock"].press("Enter")
    tab.settle()
    expect(tab["#stock"]).to_be_focused()
    tab.page.evaluate("delete history.replaceState")
    tab.page.wait_for_url("**/*round=*")


def test_an_answer_of_another_release_reloads_the_page_and_loses_no_tap(new_tab):
    def upgrade(route):
        answer = route.fetch()
        route.fulfill(response=answer, headers=answer.headers | {"x-release": "next"})

    tab = new_tab().open(GOLF)
    tab.page.route(f"**{GOLF}", upgrade, times=1)
    with tab.page.expect_event("load"):
        tab.page.evaluate("['card-4D', 'card-3D'].map((id) => window[id].click())")
    tab.settle()
    assert tab.moves == ("4D", "3D")


def test_the_copies_of_another_release_are_thrown_away(tab):
    tab.open("/impressum/").page.evaluate("caches.open('earlier').then(() => {})")
    kept(tab.open("/golf/regeln/"), "/golf/regeln/")
    assert tab.page.evaluate("caches.keys()") == [tab["html"].get_attribute("data-release")]


def test_deleting_everything_clears_what_the_browser_kept(tab):
    kept(tab.open(GOLF), "/no-line").open("/statistik/")
    tab.page.evaluate("sessionStorage.setItem('waiting /golf/spiel/27/', '{}')")
    tab["details:has(#delete) summary"].click()
    tab["#delete input[name=sure]"].check()
    tab["#delete button"].click()
    expect(tab[".notice"]).to_contain_text("gelöscht")
    assert tab.page.evaluate("caches.keys()") == []
    assert tab.page.evaluate("sessionStorage.getItem('waiting /golf/spiel/27/')") is None
    assert tab.page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_a_removed_device_drops_the_tables_that_it_kept(tab, new_tab):
    owner = new_tab().open(GOLF)
    owner.play("4D")
    owner.open("/geraete/")["[value=link]"].click()
    tab.open(owner[".link-field input"].input_value())["#recover button"].click()
    kept(tab.open(GOLF), GOLF, 'data-moves="4D"')
    kept(tab, "/shared", "1")
    owner.open("/geraete/")["#devices a"].last.click()
    owner["#remove button"].click()
    kept(tab.open("/golf/regeln/"), "/golf/regeln/").page.context.set_offline(True)
    expect(tab.open(GOLF)["h1"]).to_have_text("Keine Verbindung")


def test_a_setting_that_cannot_be_saved_springs_back(tab):
    tab.open("/einstellungen/")["[value=wine]"].check()
    tab["html.felt-wine"].wait_for()
    tab.page.context.set_offline(True)
    tab["[name=felt][value=blue]"].click()
    expect(tab["#saving"]).to_be_visible()
    expect(tab["[value=wine]"]).to_be_checked()
