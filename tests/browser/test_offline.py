"""A tunnel, a reload in it, an upgrade, and deleting everything."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_handling import GOLF

_UNTIL_KEPT = """async ([address, words]) => {
  const read = async () => (await caches.match(address))?.text();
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
    expect(tab.open("/golf/")["#toast"]).to_contain_text("wartet aufs Netz")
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


def test_a_move_that_arrived_before_a_reload_is_not_played_again(new_tab):
    def lose_answer(route):
        if route.request.method != "POST":
            return route.continue_()
        route.fetch()
        return route.abort()

    tab = new_tab().open(GOLF)
    tab.page.route(f"**{GOLF}", lose_answer)
    tab["#stock"].dblclick()
    expect(tab["#toast"]).to_contain_text("Du bist offline")
    tab.page.goto("/impressum/")
    tab.page.unroute_all(behavior="ignoreErrors")
    tab.open(GOLF).settle()
    assert (tab.moves, tab.attribute("error")) == (("deal", "deal"), None)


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
    tab["#delete input[name=sure]"].check()
    tab["#delete button"].click()
    expect(tab[".notice"]).to_contain_text("gelöscht")
    assert tab.page.evaluate("caches.keys()") == []
    assert tab.page.evaluate("sessionStorage.length") == 0
    assert tab.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
