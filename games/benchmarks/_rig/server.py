"""A real `solitaire serve` on a free loopback port, with a data folder of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Self

_PACKAGES = Path(__file__).resolve().parents[3]
_NOT_INHERITED = (
    *("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "ALLOWED_HOSTS", "SECRET_KEY"),
    *("SECRET_KEY_FALLBACKS", "SOLITAIRE_TLS_PROXIES", "SOLITAIRE_SEARCH_PROCESSES"),
)
_START_SECONDS = 120


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class ServerProcess:
    def __init__(
        self, folder: Path | str, *, workers: int = 1, command: Sequence[str] = (), **settings: str
    ) -> None:
        self.folder, self.port = Path(folder), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [
            *(command or [sys.executable, "-m", "solitaire_site"]),
            *("serve", "--port", str(self.port), "--workers", str(workers)),
        ]
        # An installed command must find its code without our help.
        self._start_in = self.folder if command else _PACKAGES
        inherited = {name: text for name, text in os.environ.items() if name not in _NOT_INHERITED}
        self.environment = inherited | {"SOLITAIRE_DATA_DIR": str(folder), **settings}

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *error: object) -> None:
        self.kill()

    @property
    def log(self) -> str:
        return (self.folder / "server.log").read_text()

    def start(self) -> Self:
        return self.launch().wait_until_up()

    def launch(self) -> Self:
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                env=self.environment,
                cwd=self._start_in,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def wait_until_up(self) -> Self:
        deadline = time.monotonic() + _START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), closing(HTTPConnection("127.0.0.1", self.port, 10)) as probe:
                probe.request("GET", "/healthz")
                if probe.getresponse().status == 200:
                    return self
            time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def kill(self) -> None:
        """Without warning, and with all its processes."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
