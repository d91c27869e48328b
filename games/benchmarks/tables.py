"""Fifty tables of four friends at a human pace, beside one table on an idle server."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.friends import Log, choose, gather, poll, sit
from games.benchmarks._rig.sites import databases, running_site
from games.benchmarks._timing import percentile

_TABLES = 50
# An idle server answers one move at a time, and rests in between.
_IDLE_PAUSE_SECONDS = 0.05


def run(quick: bool) -> Iterator[Reading]:
    turns, seconds = (1, 6) if quick else (3, 12)
    for database in databases():
        idle, busy, dice = Log(), Log(), Random(1)
        with running_site(database, workers=2) as server:
            lone, *tables = (
                gather([Browser(server.port) for _ in range(4)]) for _ in range(1 + _TABLES)
            )
            # Turn about, so that a busy moment of the machine falls on both.
            for _ in range(turns):
                _play_alone(lone, idle, dice, time.monotonic() + seconds / 3)
                _play_together(tables, busy, dice, time.monotonic() + seconds)
        calm, loaded = percentile(idle.moves, 0.95), percentile(busy.moves, 0.95)
        name = f"{database}: {_TABLES} tables"
        note = f"{loaded:.1f} ms in {len(busy.moves):,} moves, {calm:.1f} ms in {len(idle.moves)}"
        yield Reading(f"{name}, a move's p95 / idle", loaded / calm, "times", at_most=3, note=note)
        note = f"{len(busy.polls) / (turns * seconds):.0f} polls a second"
        yield Reading(f"{name}, a poll's p95", percentile(busy.polls, 0.95), "ms", note=note)
        note = ", ".join(sorted(set(busy.errors)))
        yield Reading(f"{name}, errors", len(busy.errors), at_most=0, note=note)


def _play_alone(people: list[Browser], log: Log, dice: Random, end: float) -> None:
    while time.monotonic() < end:
        for person in people:
            poll(person, log)
            if move := choose(person, dice):
                time.sleep(_IDLE_PAUSE_SECONDS)
                log.moves.append(person.play(move))


def _play_together(tables: list[list[Browser]], log: Log, dice: Random, end: float) -> None:
    everyone = [person for table in tables for person in table]
    with ThreadPoolExecutor(len(everyone)) as threads:
        seats = [threads.submit(sit, one, log, Random(dice.random()), end) for one in everyone]
    for seat in seats:
        seat.result()
