import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.tab import Tab
from tests.needs import lacking
from tests.server import Server

_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = ["--no-sandbox", "--disable-background-networking", "--disable-component-update"]
# There is no graphics card, and a process that stands in for one costs CPU time.
_FRUGAL = ["--in-process-gpu", "--disable-gpu", "--disable-software-rasterizer"]

# Other tests keep the cores busy.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    found = map(shutil.which, _BROWSERS)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(
                executable_path=next(filter(None, found), None), args=_QUIET + _FRUGAL
            )
        except Error:
            lacking("Chromium, for the browser tests,")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Server(folder, DJANGO_SETTINGS_MODULE="tests.minimal.settings") as server:
        yield server.wait_until_warm()


@pytest.fixture
def new_tab(browser, site):
    """Opens a browser of its own on a phone's screen. No test may leave a script error behind."""
    tabs = []

    def open_tab(width=360, height=640, *, server=site, **options):
        options = {"reduced_motion": "reduce", "service_workers": "block", **options}
        size = {"width": width, "height": height}
        context = browser.new_context(base_url=server.url, viewport=size, **options)
        tabs.append(Tab(context, server, options.get("java_script_enabled", True)))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [problem for tab in tabs for problem in tab.problems] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
