"""A hundred players with full sessions, all at once."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import cycle
from random import Random

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser, Failed
from games.benchmarks._rig.lines import random_round
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import veteran
from games.benchmarks._timing import percentile
from games.boards.catalog import PATIENCE_GAMES

_PLAYERS, _RESULTS_EACH = 100, 100
_PACES = {"while the kernels load": 1.0, "a move a second": 1.0, "no pause": 0.0}


def of_a_hundred(server: ServerProcess, database: str, seconds: float) -> Iterator[Reading]:
    browsers = [veteran(server, _RESULTS_EACH) for _ in range(_PLAYERS)]
    for pace, pause in _PACES.items():
        started = time.monotonic()
        with ThreadPoolExecutor(_PLAYERS) as threads:
            players = [
                threads.submit(
                    _play, browser, slug, Random(f"{pace} {at}"), pause, started + seconds
                )
                for at, (browser, slug) in enumerate(zip(browsers, cycle(PATIENCE_GAMES)))
            ]
        answers = [answer for player in players for answer in player.result()]
        times = [answer for answer in answers if answer is not None]
        name = f"{database}: {_PLAYERS} players, {pace}"
        if not pause:
            yield Reading(name, len(times) / (time.monotonic() - started), "moves/s")
        note = f"median {percentile(times, 0.5):.1f} ms, {len(times):,} moves"
        yield Reading(f"{name}, p99", percentile(times, 0.99), "ms", note=note)
        yield Reading(f"{name}, errors", len(answers) - len(times), at_most=0)


def _play(
    browser: Browser, slug: str, dice: Random, pause: float, end: float
) -> list[float | None]:
    """The seconds of each move, and None for each failure."""
    answers: list[float | None] = []
    browser.hang_up()
    time.sleep(dice.uniform(0, pause))
    while time.monotonic() < end:
        record = random_round(PATIENCE_GAMES[slug].rules(), dice)
        try:
            browser.open(f"/{slug}/spiel/{record.deal}/")
            for move in record.moves:
                time.sleep(dice.uniform(0.5, 1.5) * pause)
                if time.monotonic() >= end:
                    break
                answers.append(browser.play(move))
        except (Failed, OSError, HTTPException):
            answers.append(None)
            browser.hang_up()
    return answers
