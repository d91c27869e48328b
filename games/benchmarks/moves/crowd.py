"""A hundred players with full sessions, all at once."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.crowd import Crowd, error_count
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import veteran
from games.benchmarks._timing import percentile
from games.boards.catalog import PATIENCE_GAMES

_PLAYERS, _RESULTS_EACH = 100, 100
_PACES = {"while the kernels load": 1.0, "a move a second": 1.0, "no pause": 0.0}


def of_a_hundred(server: ServerProcess, database: str, seconds: float) -> Iterator[Reading]:
    slugs = cycle(PATIENCE_GAMES)
    players = [(veteran(server, _RESULTS_EACH), next(slugs)) for _ in range(_PLAYERS)]
    for pace, pause in _PACES.items():
        crowd, started = Crowd(Random(pace)), time.monotonic()
        crowd.run([partial(_play, *player, pause) for player in players], seconds)
        name, times = f"{database}: {_PLAYERS} players, {pace}", crowd.moves
        if not pause:
            yield Reading(name, len(times) / (time.monotonic() - started), "moves/s")
        note = f"median {percentile(times, 0.5):.1f} ms, {len(times):,} moves"
        yield Reading(f"{name}, p99", percentile(times, 0.99), "ms", note=note)
        yield error_count(f"{name}, errors", crowd.errors)


def _play(browser: Browser, slug: str, pause: float, crowd: Crowd) -> None:
    browser.hang_up()
    while crowd.waits(0, pause):
        with crowd.noting_errors(browser):
            for _, move in crowd.patience_moves(browser, slug):
                if not crowd.waits(0.5 * pause, 1.5 * pause):
                    return
                crowd.moves.append(browser.play(move))
