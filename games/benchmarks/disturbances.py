"""What a crawler, a school class, a bad upload and a client without cookies cost the others."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from random import Random

from games.benchmarks import Reading, ratio
from games.benchmarks._rig.browser import Browser, Failed
from games.benchmarks._rig.crowd import Crowd
from games.benchmarks._rig.lines import random_round
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import SQLITE, peak_megabytes, running_site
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
    pages = {"pages": "", "deals": "bild.png", "positions": "bild.png?moves=deal,deal"}
    crowds = {kind: Crowd(Random(kind)) for kind in pages}
    player = partial(_play, Browser(server.port))
    # Turn about, so that a busy moment of the machine falls on all.
    for kind in [*pages] * 3:
        crawlers = (partial(_crawl, Browser(server.port), pages[kind]) for _ in range(_CRAWLERS))
        crowds[kind].run([*crawlers, player], seconds)
    usual = percentile(crowds.pop("pages").moves, 0.95)
    for kind, crowd in crowds.items():
        slow = percentile(crowd.moves, 0.95)
        note = f"{len(crowd.errors)} of {crowd.questions} pictures refused"
        yield ratio(f"a move's p95, pictures of {kind} / pages", slow, usual, "ms", 2, note)


def _crawl(crawler: Browser, page: str, crowd: Crowd) -> None:
    while crowd.waits():
        crowd.questions += 1
        try:
            crawler.fetch(f"/golf/spiel/{crowd.dice.randrange(1, 10**9)}/{page}")
        except Failed as refusal:
            crowd.errors.append(str(refusal))


def _play(player: Browser, crowd: Crowd) -> None:
    for _, move in crowd.patience_moves(player, "golf"):
        crowd.moves.append(player.play(move))
        if not crowd.waits(0.03, 0.03):
            return


def _school_class(server: ServerProcess) -> Iterator[Reading]:
    """From one address, all ask for the dearest kind of review within ten seconds."""
    beside = Crowd()
    with ThreadPoolExecutor(_PUPILS) as threads:
        reviews = [threads.submit(_review, Browser(server.port), at) for at in range(_PUPILS)]
        beside.run([partial(_play, Browser(server.port))], 15)
    waits = [wait for one in reviews if (wait := one.result())]
    note = (
        f"waits: median {percentile(waits, 0.5) / 1000:.0f} s, longest {max(waits):.0f} s; "
        f"a move's p95 beside them {percentile(beside.moves, 0.95):.0f} ms"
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
        upload, crowd = partial(sender.upload, "/statistik/import/", content), Crowd(Random(name))
        with ThreadPoolExecutor(1) as thread:
            uploaded = thread.submit(upload)
            crowd.run([partial(_play, player)], 2)
        uploaded.result()
        peak = peak_megabytes(sender, upload)
        if 'role="alert"' not in sender.page:
            raise Failed("no refusal")
        note = f"the slowest move beside it took {1000 * max(crowd.moves):.0f} ms"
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
    most = 2 * NEW_SESSIONS[60]
    return Reading("sessions of a client that drops its cookie, in 12 s", begun, at_most=most)
