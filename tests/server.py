"""A real server, with visitors who play on it."""

from contextlib import suppress
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

import httpx

from games.benchmarks._rig.server import ServerProcess
from tests.visitor import Visitor

ROOT = Path(__file__).resolve().parents[1]
_SHELF = TemporaryDirectory()
_COLLECTED = Path(_SHELF.name) / "static"


class Server(ServerProcess):
    def launch(self):
        """The first server collects the static files. The others get a copy, and start sooner."""
        if _COLLECTED.exists():
            with suppress(FileExistsError):
                copytree(_COLLECTED, self.folder / "static")
        return super().launch()

    def wait_until_up(self):
        super().wait_until_up()
        with suppress(FileExistsError):
            copytree(self.folder / "static", _COLLECTED)
        return self

    def visitor(self, cookies=None):
        """With another visitor's `client.cookies.jar`, a second tab of the same browser."""
        # Plain HTTP needs no certificates, and loading them takes longer than most requests.
        client = httpx.Client(
            base_url=self.url, cookies=cookies, trust_env=False, verify=False, timeout=30
        )
        return Visitor(client)

    def wait_until_warm(self):
        """Until the search processes have compiled or loaded their kernels."""
        visitor = self.visitor()
        visitor.open("/golf/spiel/1/")
        for _ in range(100):
            if visitor.press(ask="winnable").error != "warming-up":
                return self
        raise AssertionError(f"The searches did not warm up:\n{self.log}")
