"""A real `solitaire serve` on a free loopback port, with a data folder of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

from tests.visitor import Visitor

ROOT = Path(__file__).resolve().parents[1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, *, workers=1, command=None, **environment):
        self.folder, self.port = Path(folder), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [
            *(command or [sys.executable, str(ROOT / "manage.py")]),
            *("serve", "--port", str(self.port), "--workers", str(workers)),
        ]
        own = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL")
        self.environment = {name: value for name, value in os.environ.items() if name not in own}
        self.environment |= {"SOLITAIRE_DATA_DIR": str(folder), **environment}

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    @property
    def log(self):
        return (self.folder / "server.log").read_text()

    def start(self):
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        while self.process.poll() is None:
            with suppress(httpx.TransportError):
                if httpx.get(f"{self.url}/healthz", trust_env=False).status_code == 200:
                    return self
            time.sleep(0.1)
        raise AssertionError(f"The server did not start:\n{self.log}")

    def kill(self):
        """Without warning, and with all its processes."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def visitor(self):
        return Visitor(httpx.Client(base_url=self.url, trust_env=False, timeout=30))

    def wait_until_warm(self):
        """Until the search processes have compiled or loaded their kernels."""
        visitor = self.visitor()
        visitor.open("/golf/spiel/1/")
        for _ in range(100):
            if visitor.press(ask="winnable").error != "warming-up":
                return self
        raise AssertionError(f"The searches did not warm up:\n{self.log}")
