"""The main flows in WebKit and Firefox, with a real mouse and real motion."""

import json
import math
import time

import pytest

from tests.browser.engines import Firefox, WebKit
from tests.browser.tab import first_taps
from tests.rounds import recorded

_WATCH = """(() => {
  window.problems = [];
  window.glides = 0;
  addEventListener("error", ({ message }) => problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => problems.push(event.violatedDirective));
  console.error = (error) => problems.push(String(error));
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...all) { glides += 1; return animate.apply(this, all); };
})()"""
_UNTIL = """(async () => {
  for (const began = Date.now(); Date.now() - began < 20000; ) {
    const found = %s;
    if (found) return found;
    await new Promise((go) => setTimeout(go, 10));
  }
})()"""
# A spot on the element at which a tap would reach it.
_SPOT = """((one) => {
  if (!one) return null;
  const { x, y } = one.getBoundingClientRect();
  const spot = [Math.round(x + 14), Math.round(y + 20)];
  return one.contains(document.elementFromPoint(...spot)) && spot;
})(document.querySelector(%s))"""
_OFF_SCREEN = """[...document.querySelectorAll("#board :is(.face, .controls button)")]
  .filter((one) => {
    const { left, right, bottom, width } = one.getBoundingClientRect();
    return left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1 || width < 30;
  }).map((one) => one.id)"""
DOWN, UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}


class Player:
    def __init__(self, engine, site):
        self.engine, self.site, self._last_spot = engine, site, None

    def open(self, address):
        self.engine.open(self.site.url + address)
        self.engine.evaluate(_WATCH)

    def until(self, expression):
        found = self.engine.evaluate(_UNTIL % expression)
        assert found, expression
        return found

    def has(self, selector):
        return self.engine.evaluate(f"!!document.querySelector({json.dumps(selector)})")

    def reach(self, selector):
        x, y = self.until(_SPOT % json.dumps(selector))
        return {"type": "pointerMove", "x": x, "y": y, "duration": 0}

    def tap(self, selector):
        spot, last = self.reach(selector), self._last_spot
        # A second tap on one spot must wait, or it counts as the echo of the first.
        if last and math.dist((spot["x"], spot["y"]), (last["x"], last["y"])) < 20:
            time.sleep(0.4)
        self._last_spot = spot
        self.engine.use_mouse([spot, DOWN, UP])

    def settle(self):
        self.until("!document.querySelector('[data-busy]')")

    @property
    def moves(self):
        self.settle()
        return tuple(self.engine.evaluate("board.dataset.moves").split(","))


@pytest.fixture(scope="module", params=[WebKit, Firefox], ids=["webkit", "firefox"])
def engine(request, tmp_path_factory):
    with request.param.started(tmp_path_factory.mktemp("browser")) as started:
        yield started


@pytest.fixture
def player(engine, site):
    yield Player(engine, site)
    assert engine.evaluate("problems") == []


@pytest.mark.parametrize("slug", ["aces-up", "klondike", "pyramid"])
def test_the_last_moves_of_a_round_glide_to_a_win(player, slug):
    won = recorded(slug)
    address, moves = won.near_end(4)
    player.open(address)
    assert player.engine.evaluate(_OFF_SCREEN) == []
    for move in moves:
        direct = f'.field [name=move][value="{move}"]'
        if not player.has(direct):
            player.tap(next(filter(player.has, first_taps(move))))
            player.settle()
        player.tap(direct)
        player.settle()
    assert player.moves == won.moves
    assert player.has(".result.won")
    assert player.engine.evaluate("glides") > 4


def test_a_run_a_drag_an_undo_and_the_sheet(player):
    player.open("/golf/spiel/27/?anew=1")
    assert player.engine.evaluate(_OFF_SCREEN) == []
    for selector in ("#card-4D", "#card-3D", "#stock", "#undo"):
        player.tap(selector)
    assert player.moves == ("4D", "3D")
    halfway = {"type": "pointerMove", "x": 200, "y": 400, "duration": 0}
    player.engine.use_mouse([player.reach("#card-4S"), DOWN, halfway, player.reach("#waste"), UP])
    assert player.moves == ("4D", "3D", "4S")
    player.tap("#open-more")
    player.tap("#restart")
    assert player.moves == ("",)
    kept = (
        "caches.match(location.href).then((to) => caches.match(to?.headers.get('X-Copy') ?? '/'))"
    )
    kept += ".then((page) => page?.text())"
    player.until(f"(await {kept})?.includes('Neu gestartet')")


def test_a_hand_of_solo_is_bid_and_played(player):
    player.open("/solo/spiel/24/?seats=5")
    player.engine.evaluate("void (start.elements.strength.value = 'casual')")
    player.engine.evaluate("void document.querySelector('#start .primary').scrollIntoView()")
    player.tap("#start .primary")
    assert any(player.has("#bid-C") for _ in range(2000))
    player.until("document.readyState === 'complete'")
    player.engine.evaluate(_WATCH)
    player.tap("#bid-C")
    for place in (1, 2):
        player.tap(f"#hand .holder:nth-last-child({place}):has(input)")
    player.tap("#lay")
    player.settle()
    while player.has("#hand"):
        player.tap("#hand .playable")
        player.settle()
    assert "Augen, die Gegenpartei" in player.engine.evaluate("board.textContent")
