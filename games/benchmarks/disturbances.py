"""What a crawler, a school class, a bad upload and a client without cookies cost the others."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from random import Random

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser, Failed
from games.benchmarks._rig.lines import random_round
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import SQLITE, running_site
from games.benchmarks._timing import percentile
from games.boards.catalog import PATIENCE_GAMES
from games.play.addresses import deal_address
from games.players.sessions.access import NEW_SESSIONS
from games.players.transfer import MAX_FILE_BYTES

_CRAWLERS, _PUPILS = 8, 40
_PART = b'{"format":"kartentisch","version":1,"settings":{},"rounds":[],"results":'


def run(quick: bool) -> Iterator[Reading]:
    with running_site(SQLITE, workers=2) as server:
        yield from _crawler(server, seconds=2 if quick else 5)
        yield from _school_class(server)
    with running_site(SQLITE, workers=1) as server:
        yield from _uploads(server)
        yield _without_cookies(server)


def _crawler(server: ServerProcess, seconds: float) -> Iterator[Reading]:
    times: dict[str, list[float]] = {"": [], "bild.png": [], "bild.png?moves=deal,deal": []}
    answers = {page: Counter[bool]() for page in times}
    player, dice = Browser(server.port), Random(1)
    # Turn about, so that a busy moment of the machine falls on all.
    for page in [*times] * 3:
        end = time.monotonic() + seconds
        crawls: list[Future[list[bool]]] = []
        with ThreadPoolExecutor(_CRAWLERS) as threads:
            for _ in range(_CRAWLERS):
                crawl = _crawl(Browser(server.port), page, Random(dice.random()), end)
                crawls.append(threads.submit(list, crawl))
            times[page] += _moves_until(player, dice, end)
        for done in crawls:
            answers[page].update(done.result())
    pages = percentile(times.pop(""), 0.95)
    for kind, page in zip(("deals", "positions"), times, strict=True):
        slow, served = percentile(times[page], 0.95), answers[page]
        note = f"{slow:.0f} ms to {pages:.0f} ms; {served[True]} painted, {served[False]} refused"
        yield Reading(
            f"a move's p95, pictures of {kind} / pages", slow / pages, "times", at_most=2, note=note
        )


def _crawl(crawler: Browser, page: str, dice: Random, end: float) -> Iterator[bool]:
    """Whether each request was served."""
    while time.monotonic() < end:
        try:
            crawler.fetch(f"/golf/spiel/{dice.randrange(1, 10**9)}/{page}")
        except Failed:
            yield False
        else:
            yield True


def _moves_until(player: Browser, dice: Random, end: float) -> list[float]:
    times: list[float] = []
    while True:
        record = random_round(PATIENCE_GAMES["golf"].rules(), dice)
        player.open(f"/golf/spiel/{record.deal}/")
        for move in record.moves:
            if time.monotonic() > end:
                return times
            times.append(player.play(move))
            time.sleep(0.03)


def _school_class(server: ServerProcess) -> Iterator[Reading]:
    """From one address, all ask for the dearest kind of review within ten seconds."""
    with ThreadPoolExecutor(_PUPILS) as threads:
        reviews = [threads.submit(_review, Browser(server.port), at) for at in range(_PUPILS)]
        beside = _moves_until(Browser(server.port), Random(1), time.monotonic() + 15)
    waits = [wait for one in reviews if (wait := one.result())]
    note = (
        f"waits: median {percentile(waits, 0.5) / 1000:.0f} s, longest {max(waits):.0f} s; "
        f"a move's p95 beside them {percentile(beside, 0.95):.0f} ms"
    )
    yield Reading("Accordion reviews that a class gets", len(waits), at_least=_PUPILS, note=note)


def _review(pupil: Browser, seed: int) -> float | None:
    """Asks again whenever the page would. Returns the seconds until the verdicts, if they came."""
    record = random_round(PATIENCE_GAMES["accordion"].rules(), Random(seed))
    address = deal_address(record.rules, record.number, record.moves, page="review", language="de")
    time.sleep(10 * seed / _PUPILS)
    began = time.monotonic()
    pupil.open(address)
    while trigger := pupil.find(r'id="ask"[^>]* hx-trigger="([^"]+)'):
        if "load" not in trigger or time.monotonic() - began > 120:
            return None
        time.sleep(2 * ("delay:2s" in trigger))
        pupil.post(address)
    return time.monotonic() - began


def _uploads(server: ServerProcess) -> Iterator[Reading]:
    lists = b"[" + b"[]," * ((MAX_FILE_BYTES - 200) // 3) + b"[]]"
    sender, player = Browser(server.port), Browser(server.port)
    for name, content in (("alone", lists), ("as results", _PART + lists + b"}")):
        sender.open("/statistik/")
        with ThreadPoolExecutor(1) as thread:
            upload = thread.submit(sender.upload, "/statistik/import/", content)
            stall = max(_moves_until(player, Random(name), time.monotonic() + 2))
        upload.result()
        sender.fetch("/probe/peak/")
        sender.upload("/statistik/import/", content)
        peak = int(sender.fetch("/probe/peak/")) / 1e6
        if 'role="alert"' not in sender.page:
            raise Failed("no refusal")
        note = f"the slowest move beside it took {1000 * stall:.0f} ms"
        yield Reading(f"memory to refuse 16 MB of lists, {name}", peak, "MB", at_most=50, note=note)


def _without_cookies(server: ServerProcess) -> Reading:
    begun, end = 0, time.monotonic() + 12
    while time.monotonic() < end:
        client = Browser(server.port)
        client.open("/golf/spiel/1/")
        with suppress(Failed):
            client.play("deal")
            begun += 1
        client.hang_up()
    # The twelve seconds may lie in two minutes.
    return Reading(
        "sessions of a client that drops its cookie, in 12 s", begun, at_most=2 * NEW_SESSIONS[60]
    )
