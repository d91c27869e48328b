"""The share dialog, and pages that stay open past midnight."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_handling import GOLF

_SHARE_DIALOG = "navigator.share = async (what) => { window.shared = what.url }"
_SLEEP = """(asleep) => {
  Object.defineProperty(document, "hidden", { value: asleep, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.parametrize("is_phone", [True, False])
def test_a_phone_shares_by_its_dialog_and_a_computer_copies(new_tab, site, is_phone):
    tab = new_tab(has_touch=is_phone, permissions=["clipboard-read", "clipboard-write"])
    tab.page.add_init_script(_SHARE_DIALOG)
    tab.open(GOLF).play("4D")
    tab.press_in_sheet("[data-with-moves]")
    link = tab.page.evaluate("window.shared" if is_phone else "navigator.clipboard.readText()")
    assert link == f"{site.url}{GOLF}?moves=4D"


@pytest.mark.parametrize("address", ["/", "/tagesspiele/"])
def test_a_page_that_slept_through_midnight_loads_anew_once(new_tab, address):
    tab = new_tab()
    tab.page.clock.set_fixed_time("2031-03-01T22:58:00Z")
    tab.open(address).page.evaluate("window.isOld = true")
    for asleep in (True, False, True):
        tab.page.evaluate(_SLEEP, asleep)
    tab.page.clock.set_fixed_time("2031-03-01T23:01:00Z")
    assert tab.page.evaluate("window.isOld")
    with tab.page.expect_event("load"):
        tab.page.evaluate(_SLEEP, False)
    expect(tab["h2"].first).to_be_visible()
    assert tab.page.evaluate("window.isOld") is None
