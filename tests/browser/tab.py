"""A player at a browser, who only taps what is on the screen."""

from playwright.sync_api import expect

_CORNER = {"x": 9, "y": 12}
_CUT_LINE = ("Failed to load resource", "htmx:sendError", "htmx:afterRequest", "Response Status")
# Thousands of taps go through these. Playwright's locators cost a quarter more CPU time a tap.
_SPOT = """([selector, corner]) => {
  const one = document.querySelector(selector);
  if (!one?.checkVisibility()) return null;
  one.scrollIntoViewIfNeeded();
  const { x, y } = one.getBoundingClientRect();
  return [x + corner.x, y + corner.y];
}"""
_SETTLED = """() => new Promise((resolve, reject) => {
  const stage = document.querySelector("#stage");
  const check = () => stage.hasAttribute("data-busy") || resolve(watcher.disconnect());
  const watcher = new MutationObserver(check);
  watcher.observe(stage, { attributes: true });
  setTimeout(() => reject(new Error("The table stayed busy.")), 20_000);
  check();
})"""


def first_taps(move):
    """Where a move that needs two taps begins: the first of these that the table has."""
    card, _, target = move.partition("-")
    column = f".column:has(#card-{target}) > button.slot"
    return f"button#place-{target}", f"button[id^=place-{target}-]", column, f"#card-{card}"


class Tab:
    def __init__(self, context, server, runs_scripts=True):
        self.server, self.runs_scripts = server, runs_scripts
        self.page, self.problems = context.new_page(), []
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", self._note)
        self.page.on("request", lambda request: self._check_host(request.url, server.url))

    def _note(self, message):
        if message.type == "error" and not message.text.startswith(_CUT_LINE):
            self.problems.append(message.text)

    def _check_host(self, address, own):
        if not address.startswith(own):
            self.problems.append(f"asked another host: {address}")

    def open(self, address):
        self.page.goto(address)
        return self

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def settle(self):
        self.page.wait_for_selector("#stage:not([data-busy])", state="attached")

    def tap(self, selector):
        """By the element's corner, which is all that shows of a card in a hand."""
        if not self._tap_if_shown(selector):
            self[selector].first.click(position=_CORNER, force=True)
            self.page.wait_for_load_state()
            self.settle()

    def _tap_if_shown(self, selector):
        """Only with scripts, since without them every tap loads a page."""
        spot = self.runs_scripts and self.page.evaluate(_SPOT, [selector, _CORNER])
        if spot:
            self.page.mouse.click(*spot)
            self.page.evaluate(_SETTLED)
        return bool(spot)

    def press_in_sheet(self, selector):
        if self["#open-more"].is_visible():
            self["#open-more"].click()
        self[selector].click()
        self.settle()

    def attribute(self, name):
        return self["#board"].get_attribute(f"data-{name}")

    @property
    def status(self):
        return self.attribute("status")

    @property
    def moves(self):
        return tuple(filter(None, self.attribute("moves").split(",")))

    @property
    def cards(self):
        return [card.get_attribute("data-card") for card in self["[data-card]"].all()]

    def expect_status(self, status):
        expect(self["#board"]).to_have_attribute("data-status", status)

    def play(self, *moves):
        """Makes each patience move with the taps that it takes."""
        for move in moves:
            direct = f'.field [name=move][value="{move}"]'
            if self._tap_if_shown(direct):
                continue
            if not self[direct].count():
                self.tap(next(one for one in first_taps(move) if self[one].count()))
                for card in move.split("-")[1:-1]:
                    self.tap(f"#card-{card}")
            self.tap(direct)

    def finish(self, recorded, last=8):
        """Opens a recorded round near its end. A whole one takes a browser too long."""
        address, moves = recorded.near_end(last)
        self.open(address).play(*moves)

    def skip_waiting(self):
        self.page.evaluate("document.getAnimations().forEach((one) => one.finish())")

    def play_any(self, bid="#pass"):
        """One move at a trick table."""
        self.skip_waiting()
        choices = self.page.evaluate(
            "[...document.querySelectorAll('#lay, #pass')].map((button) => button.id)"
        )
        if "lay" in choices:
            for box in self["#hand input"].all()[-2:]:
                box.check()
            self.tap("#lay")
        else:
            self.tap(bid if "pass" in choices else "#hand .playable")
