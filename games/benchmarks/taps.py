"""From a tap to the first motion in Chromium, with 400 ms of delay on the line, and the bytes."""

import shutil
from collections.abc import Iterator
from random import Random

from playwright.sync_api import CDPSession, Page, Request, sync_playwright

from games.benchmarks import Reading
from games.benchmarks._rig.sites import SQLITE, running_site
from games.benchmarks._timing import percentile
from games.boards.catalog import GAMES

_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_LINE = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}
_TAPPABLE = "#play :is(button.target, button.playable, #stock:enabled)"
# From the finger leaving the glass to the end of the first frame that shows a card elsewhere.
_STOPWATCH = """(tapped) => {
  const place = (card) => JSON.stringify(card.getBoundingClientRect());
  const cards = () => [...document.querySelectorAll("#stage .card:not(.flown)")];
  const before = new Set(cards().map(place));
  const hasMoved = () => [tapped, ...document.querySelectorAll(".ghost")]
    .some((card) => card.isConnected && !before.has(place(card)));
  window.firstMotion = new Promise((stop) => addEventListener("pointerup", ({ timeStamp }) => {
    const elapsed = () => performance.now() - timeStamp;
    const look = () => hasMoved() || elapsed() > 2000
      ? setTimeout(() => stop(elapsed())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
  const { x, y } = tapped.getBoundingClientRect();
  return [x + 9, y + 20];
}"""
_AT_REST = """async () => {
  while (document.querySelector("[data-busy]")) await new Promise((go) => setTimeout(go, 20));
  for (const animation of document.getAnimations()) animation.finish();
  await new Promise((go) => setTimeout(go, 60));
}"""


def run(quick: bool) -> Iterator[Reading]:
    found = next(filter(None, map(shutil.which, _BROWSERS)), None)
    with running_site(SQLITE, workers=1) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found)
        for slug in GAMES:
            phone = browser.new_page(
                base_url=server.url, viewport={"width": 360, "height": 640}, has_touch=True
            )
            yield from _measure(phone, slug, 10 if quick else 40)
            phone.close()


def _measure(page: Page, slug: str, taps: int) -> Iterator[Reading]:
    requests: list[Request] = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(f"/{slug}/spiel/1/", wait_until="networkidle")
    first_view = sum(map(_kilobytes, requests))
    line = page.context.new_cdp_session(page)
    line.send("Network.enable")
    line.send("Network.emulateNetworkConditions", _LINE)
    line.send("Performance.enable", {"timeDomain": "threadTicks"})
    dice, deal = Random(slug), 1
    times: list[float] = []
    work: list[float] = []
    while len(times) < taps:
        page.evaluate(_AT_REST)
        if cards := page.locator("#play .selected.playable").all() or page.locator(_TAPPABLE).all():
            card = dice.choice(page.locator("#play button.target").all() or cards)
            spot, worked = card.evaluate(_STOPWATCH), _cpu_seconds(line)
            page.touchscreen.tap(*spot)
            times.append(page.evaluate("firstMotion") / 1000)
            work.append(_cpu_seconds(line) - worked)
        elif not _go_on(page):
            deal += 1
            page.goto(f"/{slug}/spiel/{deal}/")
    answers = [one for one in requests if one.method == "POST" and one.resource_type == "xhr"]
    name, note = GAMES[slug].name, f"median {percentile(times, 0.5):.0f} ms, {taps} taps"
    slow = percentile(times, 0.95)
    yield Reading(f"{name}: tap to motion, p95", slow, "ms", at_most=50, note=note)
    yield Reading(f"{name}: the page's CPU time in it, p95", percentile(work, 0.95), "ms")
    yield Reading(f"{name}: first view", first_view, "KB", at_most=100)
    yield Reading(f"{name}: largest answer", max(map(_kilobytes, answers)), "KB", at_most=8)


def _go_on(page: Page) -> bool:
    """Presses what a trick game needs before a card can be played. No card moves for that."""
    if page.locator("#start button.primary").is_visible():
        page.select_option("#start [name=strength]", "casual")
        with page.expect_navigation():
            page.click("#start button.primary")
        return True
    for box in page.locator("#hand input").all()[-2:]:
        box.check()
    buttons = page.locator("#pass, .bid, #lay, #next").all()
    if buttons:
        buttons[0].click()
    return bool(buttons)


def _cpu_seconds(line: CDPSession) -> float:
    """Of the page's main thread. Unlike the clock, it does not grow on a busy machine."""
    metrics = line.send("Performance.getMetrics")["metrics"]
    return float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))


def _kilobytes(request: Request) -> float:
    sizes = request.sizes()
    return (sizes["responseBodySize"] + sizes["responseHeadersSize"]) / 1000
