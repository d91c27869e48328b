"""A first start: how long the first hint takes, and the memory of the whole site at rest."""

import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from tempfile import TemporaryDirectory

import psutil

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser, Failed
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import SQLITE, running_site
from games.boards.catalog import GAMES, PATIENCE_GAMES


def run(quick: bool) -> Iterator[Reading]:
    for slug in ("golf",) if quick else PATIENCE_GAMES:
        with (
            TemporaryDirectory(prefix="solitaire-benchmark-") as folder,
            ServerProcess(folder, workers=2, NUMBA_CACHE_DIR=f"{folder}/numba") as server,
        ):
            seconds = _first_hint(server, slug)
        yield Reading(f"{slug}: first hint after a first start", seconds, "s", at_most=10)
    if sys.platform == "linux":
        with running_site(SQLITE, workers=2) as server:
            # A worker loads a game's kernels once its table has been opened there.
            for slug in [*GAMES] * 10:
                Browser(server.port).open(f"/{slug}/")
            time.sleep(20)
            main = psutil.Process(server.process.pid)
            processes = [main, *main.children(recursive=True)]
            memory = sum(process.memory_full_info().pss for process in processes) / 1e6
        note = f"two workers, {len(processes)} processes, shared pages counted once"
        yield Reading("memory of the site at rest", memory, "MB", at_most=400, note=note)


def _first_hint(server: ServerProcess, slug: str) -> float:
    """From the first moment at which the site answers."""
    player, began = Browser(server.port), time.monotonic()
    player.open(f"/{slug}/spiel/1/")
    while True:
        with suppress(Failed):
            player.post(f"/{slug}/spiel/1/", ask="hint")
            return time.monotonic() - began
