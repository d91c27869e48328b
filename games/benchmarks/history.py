"""What the pages that sum up results cost with 50,000 of them, beside one."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.sites import databases, running_site, veteran

_PAGES = {"statistics": "/statistik/", "start page": "/", "calendar": "/tagesspiele/"}


def run(quick: bool) -> Iterator[Reading]:
    for database in databases():
        with running_site(database, workers=1) as server:
            players = [veteran(server, results) for results in (1, 50_000)]
            for name, page in _PAGES.items():
                # By the clock, since PostgreSQL works in a process of its own. Turn about, so that
                # a busy moment of the machine falls on both.
                times = [
                    [_seconds(one, page) for one in players] for _ in range(9 if quick else 41)
                ]
                new, old = (1000 * median(each) for each in zip(*times, strict=True))
                note = f"{old:.1f} ms to {new:.1f} ms"
                yield Reading(f"{database}: {name}", old / new, "times", at_most=3, note=note)


def _seconds(browser: Browser, page: str) -> float:
    start = perf_counter()
    browser.open(page)
    return perf_counter() - start
