"""The site as the benchmark runs it, on each database."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

from django.core.management.base import CommandError

from games.benchmarks._rig import postgres
from games.benchmarks._rig.browser import Browser, Failed
from games.benchmarks._rig.server import ServerProcess

SQLITE, POSTGRESQL = "SQLite", "PostgreSQL"
_SETTLING_SECONDS = 3


def databases() -> list[str]:
    if lack := postgres.missing():
        print(f"{POSTGRESQL} is left out, since {lack} was not found.", file=sys.stderr)
        return [SQLITE]
    return [SQLITE, POSTGRESQL]


@contextmanager
def running_site(database: str, workers: int) -> Iterator[ServerProcess]:
    if sys.platform == "win32":
        raise CommandError("This benchmark needs gunicorn, which does not run on Windows.")
    settings = {"DJANGO_SETTINGS_MODULE": "games.benchmarks._rig.settings"}
    with ExitStack() as stack:
        if database == POSTGRESQL:
            settings["DATABASE_URL"] = stack.enter_context(postgres.Postgres()).new_database()
        folder = stack.enter_context(TemporaryDirectory(prefix="solitaire-benchmark-"))
        with ServerProcess(folder, workers=workers, command=(), **settings) as server:
            # Search processes that are still loading their kernels would be measured too.
            probe = Browser(server.port)
            while not probe.fetch("/probe/warm/"):
                pass
            probe.hang_up()
            time.sleep(_SETTLING_SECONDS)
            try:
                yield server
            except Failed as failure:
                raise CommandError(f"The server answered {failure}:\n{server.log}") from None


def veteran(server: ServerProcess, results: int, stretch: int = 0) -> Browser:
    browser = Browser(server.port)
    browser.open(f"/probe/veteran/{results}/{stretch}/")
    return browser


def cpu_seconds(browser: Browser, work: Callable[[], object]) -> float:
    """What `work` costs the web process that this browser is connected to."""
    before = float(browser.fetch("/probe/cpu/"))
    work()
    return float(browser.fetch("/probe/cpu/")) - before


def peak_megabytes(browser: Browser, work: Callable[[], object]) -> float:
    """The most that `work` makes this web process allocate."""
    browser.fetch("/probe/peak/")
    work()
    return int(browser.fetch("/probe/peak/")) / 1e6
