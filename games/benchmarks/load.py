"""The experts and the coach while a hundred players and twenty tables keep the server busy."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import count, cycle, islice, repeat

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser, Failed
from games.benchmarks._rig.crowd import Crowd, error_count
from games.benchmarks._rig.friends import THINKING_SECONDS, choose, gather, sit
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import SQLITE, running_site
from games.benchmarks._timing import percentile
from games.boards.catalog import PATIENCE_GAMES, TRICK_GAMES
from games.engine.record import AnyRecord
from games.play.addresses import deal_address

_WORKERS, _PLAYERS, _TABLES, _ASKERS = 2, 100, 20, 30
_REVIEW_EVERY = 10
"""Of an asker's questions, one in so many is the review of a whole round."""
_REFUSALS = ("busy", "search-failed", "too-many-searches")


def run(quick: bool) -> Iterator[Reading]:
    for name, networks, askers, target in (
        ("many addresses", count(1), 0, 1),
        ("one address", repeat(0), 0, 1),
        (f"with {_ASKERS} askers", count(1), _ASKERS, 5),
    ):
        with running_site(SQLITE, _WORKERS) as server:
            browsers = map(partial(Browser, server.port), networks)
            crowd = _evening(browsers, askers, seconds=10 if quick else 40)
            turns = _turns(server)
        # A turn that found no place was asked of an expert first.
        asked = max(turns["expert"] + turns["hurried"], 1)
        stood_in = 100 * turns["casual"] / asked
        note = f"{asked:,} turns, {turns['hurried'] / asked:.0%} of them hurried"
        yield Reading(f"{name}: casual stands in", stood_in, "%", at_most=target, note=note)
        yield Reading(f"{name}: a move's p95", percentile(crowd.moves, 0.95), "ms")
        others = [error for error in crowd.errors if error not in _REFUSALS]
        if askers:
            refused = 100 * (len(crowd.errors) - len(others)) / crowd.questions
            note = f"{crowd.questions:,} questions"
            yield Reading(f"{name}: questions refused", refused, "%", at_most=5, note=note)
        yield error_count(f"{name}: other errors", others)


def _evening(browsers: Iterator[Browser], askers: int, seconds: float) -> Crowd:
    patience, tricks, half = cycle(PATIENCE_GAMES), cycle(TRICK_GAMES), _PLAYERS // 2
    people = [
        *(partial(_play_patience, one, next(patience), False) for one in islice(browsers, half)),
        *(partial(_play_experts, one, next(tricks)) for one in islice(browsers, half)),
        *(partial(_play_patience, one, next(patience), True) for one in islice(browsers, askers)),
        *(partial(sit, one) for _ in range(_TABLES) for one in gather([*islice(browsers, 2)])),
    ]
    crowd = Crowd()
    crowd.run(people, seconds)
    return crowd


def _play_experts(player: Browser, slug: str, crowd: Crowd) -> None:
    while crowd.waits(*THINKING_SECONDS):
        with crowd.noting_errors(player):
            if move := choose(player, crowd.dice):
                crowd.moves.append(player.play(move))
            else:
                player.open(f"/{slug}/")
                player.post(f"/{slug}/", seats="4", hands="24", variant="redeal", lively="on")


def _play_patience(player: Browser, slug: str, asks: bool, crowd: Crowd) -> None:
    """An asker puts a question before every move."""
    player.switch_off_automatic_moves()
    crowd.waits(*THINKING_SECONDS)
    for record, move in crowd.patience_moves(player, slug):
        if asks:
            _ask(player, record, crowd)
        if not crowd.waits(*THINKING_SECONDS):
            return
        crowd.moves.append(player.play(move))


def _ask(player: Browser, record: AnyRecord, crowd: Crowd) -> None:
    table, address = player.page, partial(deal_address, record.rules, record.number, language="de")
    wants_review = crowd.dice.randrange(_REVIEW_EVERY) == 0
    crowd.questions += 1
    with crowd.noting_errors(player):
        player.post(address(record.moves, page="review") if wants_review else address(), ask="hint")
        if 'role="alert"' in player.page:
            raise Failed("busy")
    player.page = table


def _turns(server: ServerProcess) -> Counter[str]:
    """New connections reach each worker in time."""
    by_process = {}
    for _ in range(40):
        answer = json.loads(Browser(server.port).fetch("/probe/turns/"))
        by_process[answer.pop("process")] = Counter(answer)
    return sum(by_process.values(), Counter[str]())
