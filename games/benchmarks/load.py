"""The experts and the coach while a hundred players and twenty tables keep the server busy."""

import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException
from itertools import count, cycle
from random import Random

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser, Failed
from games.benchmarks._rig.friends import THINKING_SECONDS, Log, choose, gather, sit
from games.benchmarks._rig.lines import random_round
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import SQLITE, running_site
from games.benchmarks._timing import percentile
from games.boards.catalog import PATIENCE_GAMES, TRICK_GAMES
from games.play.addresses import deal_address

_WORKERS, _PLAYERS, _TABLES, _ASKERS = 2, 100, 20, 30
_REVIEW_EVERY = 10
"""Of an asker's questions, one in so many is the review of a whole round."""

Part = Callable[[Log, Random, float], None]


def run(quick: bool) -> Iterator[Reading]:
    seconds = 10 if quick else 40
    for name, networks, askers, target in (
        ("many addresses", count(1), 0, 1),
        ("one address", cycle([0]), 0, 1),
        (f"with {_ASKERS} askers", count(1), _ASKERS, 5),
    ):
        with running_site(SQLITE, _WORKERS) as server:
            log = _evening(lambda: Browser(server.port, next(networks)), askers, seconds)  # noqa: B023
            turns = _turns(server)
        stood_in = turns["casual"]
        # A turn that found no place was asked of an expert first.
        asked = max(turns["expert"] + turns["hurried"], 1)
        note = f"{asked:,} turns, {turns['hurried'] / asked:.0%} of them hurried"
        yield Reading(
            f"{name}: casual stands in", 100 * stood_in / asked, "%", at_most=target, note=note
        )
        yield Reading(f"{name}: a move's p95", percentile(log.moves, 0.95), "ms")
        refused = sum(
            error in ("busy", "search-failed", "too-many-searches") for error in log.errors
        )
        if askers:
            note = f"{log.questions:,} questions"
            yield Reading(
                f"{name}: questions refused",
                100 * refused / log.questions,
                "%",
                at_most=5,
                note=note,
            )
        others = len(log.errors) - refused
        yield Reading(
            f"{name}: other errors", others, at_most=0, note=", ".join(sorted(set(log.errors)))
        )


def _evening(browser: Callable[[], Browser], askers: int, seconds: float) -> Log:
    patience, tricks = cycle(PATIENCE_GAMES), cycle(TRICK_GAMES)
    parts: list[Part] = [
        *(partial(_play_patience, browser(), next(patience), False) for _ in range(_PLAYERS // 2)),
        *(partial(_play_experts, browser(), next(tricks)) for _ in range(_PLAYERS // 2)),
        *(partial(_play_patience, browser(), next(patience), True) for _ in range(askers)),
        *(partial(sit, one) for _ in range(_TABLES) for one in gather([browser(), browser()])),
    ]
    log, end = Log(), time.monotonic() + seconds
    with ThreadPoolExecutor(len(parts)) as threads:
        running = [threads.submit(part, log, Random(at), end) for at, part in enumerate(parts)]
    for part in running:
        part.result()
    return log


def _thinks(dice: Random, end: float) -> bool:
    time.sleep(dice.uniform(*THINKING_SECONDS))
    return time.monotonic() < end


def _try(player: Browser, log: Log, request: Callable[[], object]) -> None:
    try:
        request()
    except (Failed, OSError, HTTPException) as error:
        log.errors.append(str(error))
        player.hang_up()


def _play_experts(player: Browser, slug: str, log: Log, dice: Random, end: float) -> None:
    def move() -> None:
        if chosen := choose(player, dice):
            log.moves.append(player.play(chosen))
        else:
            player.open(f"/{slug}/")
            player.post(f"/{slug}/", seats="4", hands="24", variant="redeal", lively="on")

    while _thinks(dice, end):
        _try(player, log, move)


def _play_patience(
    player: Browser, slug: str, asks: bool, log: Log, dice: Random, end: float
) -> None:
    """An asker puts a question before every move."""
    rules = PATIENCE_GAMES[slug].rules()
    player.switch_off_automatic_moves()
    while _thinks(dice, end):
        record = random_round(rules, dice)
        assert isinstance(record.deal, int)
        table = deal_address(rules, record.deal, language="de")
        review = deal_address(rules, record.deal, record.moves, page="review", language="de")
        player.open(table)
        for move in record.moves:
            if asks:
                log.questions += 1
                wants_review = dice.randrange(_REVIEW_EVERY) == 0
                _try(player, log, partial(_ask, player, review if wants_review else table))
            if not _thinks(dice, end):
                return
            log.moves.append(player.play(move))


def _ask(player: Browser, address: str) -> None:
    table = player.page
    try:
        player.post(address, ask="hint")
        if 'role="alert"' in player.page:
            raise Failed("busy")
    finally:
        player.page = table


def _turns(server: ServerProcess) -> Counter[str]:
    """New connections reach each worker in time."""
    by_process = {}
    for _ in range(40):
        answer = json.loads(Browser(server.port).fetch("/probe/turns/"))
        by_process[answer.pop("process")] = Counter(answer)
    return sum(by_process.values(), Counter[str]())
