"""WebKit and Firefox as Debian has them, which Playwright cannot drive.

Each is told three things in its dialect of WebDriver: open a page, run a script, use the mouse.
"""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import websocket

from games.benchmarks._rig.server import free_port
from tests.needs import lacking

WIDTH, HEIGHT = 500, 760
# Firefox would otherwise call its makers. Nothing listens on this proxy, and loopback skips it.
_FIREFOX_PROFILE = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.failover_direct": False,
    "network.dns.disablePrefetch": True,
    "ui.prefersReducedMotion": 0,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


def _mouse(steps):
    return {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]}


@contextmanager
def _running(command, folder, **environment):
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
    with (folder / "browser.log").open("w") as log:
        process = subprocess.Popen(
            command,
            env=os.environ | homes | {"HOME": str(folder)} | environment,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def _once_it_listens(connect):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        with suppress(ConnectionError, httpx.ConnectError, websocket.WebSocketException):
            return connect()
        time.sleep(0.1)
    return connect()


class WebKit:
    @classmethod
    @contextmanager
    def started(cls, folder):
        browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
        if not (browser and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
            lacking("WebKit's driver with Xvfb")
        port = free_port()
        command = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"]
        # Without a graphics card, plain painting is several times cheaper.
        with _running(command, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
            yield cls(port, browser)

    def __init__(self, port, browser):
        self._client, self._session = httpx.Client(trust_env=False, timeout=90), ""
        self._root = f"http://127.0.0.1:{port}/session"
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        wanted = {"capabilities": {"alwaysMatch": options}}
        self._session = "/" + _once_it_listens(lambda: self._ask("", wanted))["sessionId"]
        self._ask("/window/rect", {"width": WIDTH, "height": HEIGHT})

    def _ask(self, path, body):
        answer = self._client.post(self._root + self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def open(self, url):
        self._ask("/url", {"url": url})

    def evaluate(self, expression):
        return self._ask("/execute/sync", {"script": f"return {expression}", "args": []})

    def use_mouse(self, steps):
        self._ask("/actions", _mouse(steps))


class Firefox:
    @classmethod
    @contextmanager
    def started(cls, folder):
        browser = shutil.which("firefox-esr") or shutil.which("firefox") or lacking("Firefox")
        port, nowhere = free_port(), free_port()
        ports = {f"network.proxy.{kind}_port": nowhere for kind in ("http", "ssl")}
        preferences = (_FIREFOX_PROFILE | ports).items()
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(to)});\n" for name, to in preferences]
        (folder / "user.js").write_text("".join(lines))
        options = ["--headless", "--profile", str(folder), f"--remote-debugging-port={port}"]
        with _running([browser, *options], folder):
            yield cls(port)

    def __init__(self, port):
        address = f"ws://127.0.0.1:{port}/session"
        self._line = _once_it_listens(
            lambda: websocket.create_connection(address, 90, suppress_origin=True)
        )
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        size = {"width": WIDTH, "height": HEIGHT}
        self._ask("browsingContext.setViewport", viewport=size, **self._tab)

    def _ask(self, method, **params):
        self._line.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._line.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, expression):
        script = f"Promise.resolve({expression}).then((value) => JSON.stringify(value ?? null))"
        answer = self._ask(
            "script.evaluate", expression=script, target=self._tab, awaitPromise=True
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def use_mouse(self, steps):
        self._ask("input.performActions", **_mouse(steps), **self._tab)
