"""Fifty tables of four friends at a human pace, beside one table on an idle server."""

import time
from collections.abc import Iterator
from functools import partial

from games.benchmarks import Reading, ratio
from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.crowd import Crowd, error_count
from games.benchmarks._rig.friends import choose, gather, poll, sit
from games.benchmarks._rig.sites import databases, running_site
from games.benchmarks._timing import percentile

_TABLES = 50
# An idle server answers one move at a time, and rests in between.
_IDLE_PAUSE_SECONDS = 0.05


def run(quick: bool) -> Iterator[Reading]:
    turns, seconds = (1, 6) if quick else (3, 12)
    for database in databases():
        idle, busy = Crowd(), Crowd()
        with running_site(database, workers=2) as server:
            lone, *tables = (
                gather([Browser(server.port) for _ in range(4)]) for _ in range(1 + _TABLES)
            )
            # Turn about, so that a busy moment of the machine falls on both.
            for _ in range(turns):
                idle.run([partial(_play_alone, lone)], seconds / 3)
                busy.run([partial(sit, person) for table in tables for person in table], seconds)
        calm, loaded = percentile(idle.moves, 0.95), percentile(busy.moves, 0.95)
        name = f"{database}: {_TABLES} tables"
        note = f"{len(busy.moves):,} and {len(idle.moves)} moves"
        yield ratio(f"{name}, a move's p95 / idle", loaded, calm, "ms", at_most=3, note=note)
        note = f"{len(busy.polls) / (turns * seconds):.0f} polls a second"
        yield Reading(f"{name}, a poll's p95", percentile(busy.polls, 0.95), "ms", note=note)
        yield error_count(f"{name}, errors", busy.errors)


def _play_alone(people: list[Browser], crowd: Crowd) -> None:
    while crowd.waits():
        for person in people:
            poll(person, crowd)
            if move := choose(person, crowd.dice):
                time.sleep(_IDLE_PAUSE_SECONDS)
                crowd.moves.append(person.play(move))
