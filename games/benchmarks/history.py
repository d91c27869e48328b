"""What the pages that sum up results cost with 50,000 of them, beside one."""

from collections.abc import Iterator
from functools import partial

from games.benchmarks import Reading, ratio
from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.sites import databases, running_site, veteran
from games.benchmarks._timing import medians

_PAGES = {"statistics": "/statistik/", "start page": "/", "calendar": "/tagesspiele/"}


def run(quick: bool) -> Iterator[Reading]:
    for database in databases():
        with running_site(database, workers=1) as server:
            players = [veteran(server, results) for results in (1, 50_000)]
            for name, page in _PAGES.items():
                new, old = medians(partial(_seconds, page), players, 9 if quick else 41)
                yield ratio(f"{database}: {name}", old, new, "ms", at_most=3)


def _seconds(page: str, browser: Browser) -> float:
    """By the clock, since PostgreSQL works in a process of its own."""
    browser.open(page)
    return browser.seconds
