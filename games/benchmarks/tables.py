"""Fifty tables of four friends at a human pace, beside one table on an idle server."""

import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPException
from random import Random

from games.benchmarks import Row
from games.benchmarks._rig.browser import Browser, Failed
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import databases, running_site
from games.benchmarks._timing import percentile

_TABLES = 50
_NAMES = ("Ada", "Ben", "Cem", "Dora")
_POLL_SECONDS, _ON_TURN_SECONDS = 0.8, 3  # As in static/js/news.js.
_THINKING_SECONDS = (0.5, 2.5)
# An idle server answers one move at a time, and rests in between.
_IDLE_PAUSE_SECONDS = 0.05

_TO_LAY = re.compile(r'name="card" value="(\w+)"')
_OFFERED = re.compile(r'<button [^>]*(?: playable|id="(?:pass|bid-.|next)")[^>]*value="([\w-]+)"')


@dataclass
class Log:
    moves: list[float] = field(default_factory=list)
    polls: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def run(quick: bool) -> Iterator[Row]:
    turns, seconds = (1, 6) if quick else (3, 12)
    for database in databases():
        idle, busy, dice = Log(), Log(), Random(1)
        with running_site(database, workers=2) as server:
            lone, *tables = (_gather(server) for _ in range(1 + _TABLES))
            # Turn about, so that a busy moment of the machine falls on both.
            for _ in range(turns):
                _play_alone(lone, idle, dice, time.monotonic() + seconds / 3)
                _play_together(tables, busy, dice, time.monotonic() + seconds)
        calm, loaded = percentile(idle.moves, 0.95), percentile(busy.moves, 0.95)
        name = f"{database}: {_TABLES} tables"
        note = f"{loaded:.1f} ms in {len(busy.moves):,} moves, {calm:.1f} ms in {len(idle.moves)}"
        yield Row(f"{name}, a move's p95 / idle", loaded / calm, "times", at_most=3, note=note)
        note = f"{len(busy.polls) / (turns * seconds):.0f} polls a second"
        yield Row(f"{name}, a poll's p95", percentile(busy.polls, 0.95), "ms", note=note)
        note = ", ".join(sorted(set(busy.errors)))
        yield Row(f"{name}, errors", len(busy.errors), at_most=0, note=note)


def _gather(server: ServerProcess) -> list[Browser]:
    host, *guests = people = [Browser(server.port) for _ in _NAMES]
    host.open("/solo/")
    opening = host.find(r'<form id="friends"[^>]* action="([^"]+)')
    host.post(opening, htmx=False, name=_NAMES[0])
    link = host.address
    for guest, name in zip(guests, _NAMES[1:], strict=True):
        guest.open(link)
        guest.post(link, name=name)
    host.post(link, seats="4", rounds="5")
    for guest in guests:
        guest.open(link)
    return people


def _play_alone(people: list[Browser], log: Log, dice: Random, end: float) -> None:
    while time.monotonic() < end:
        for person in people:
            _poll(person, log)
            if move := _choose(person, dice):
                time.sleep(_IDLE_PAUSE_SECONDS)
                log.moves.append(person.play(move))


def _play_together(tables: list[list[Browser]], log: Log, dice: Random, end: float) -> None:
    everyone = [person for table in tables for person in table]
    with ThreadPoolExecutor(len(everyone)) as threads:
        seats = [threads.submit(_sit, one, log, Random(dice.random()), end) for one in everyone]
    for seat in seats:
        seat.result()


def _sit(person: Browser, log: Log, dice: Random, end: float) -> None:
    """The page goes on polling while its player thinks."""
    person.hang_up()
    considered, polled = "", time.monotonic()
    next_poll, next_move = time.monotonic() + dice.uniform(0, _POLL_SECONDS), end
    while (due := min(next_poll, next_move)) < end:
        time.sleep(max(0, due - time.monotonic()))
        try:
            if due == next_poll:
                next_poll = time.monotonic() + _POLL_SECONDS
                if "data-title=" not in person.page or due - polled >= _ON_TURN_SECONDS:
                    polled = due
                    _poll(person, log)
            else:
                next_move = end
                log.moves.append(person.play(_choose(person, dice)))
        except (Failed, OSError, HTTPException) as error:
            log.errors.append(str(error))
            person.hang_up()
            considered = ""
        is_new, considered = person.page is not considered, person.page
        if is_new and next_move == end and _choose(person, dice):
            next_move = time.monotonic() + dice.uniform(*_THINKING_SECONDS)


def _poll(person: Browser, log: Log) -> None:
    person.page = person.fetch(person.find(r'data-news="([^"]+)'), htmx=True) or person.page
    log.polls.append(person.seconds)


def _choose(person: Browser, dice: Random) -> str:
    """Any move that the page offers."""
    if to_lay := _TO_LAY.findall(person.page):
        return "-".join(dice.sample(to_lay, 2))
    return str(dice.choice(_OFFERED.findall(person.page) or [""]))
