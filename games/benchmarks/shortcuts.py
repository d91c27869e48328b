"""What each shortcut saves a move. One that saves under 5% in every game does not stay."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.company import Log, gather, poll
from games.benchmarks._rig.lines import random_round
from games.benchmarks._rig.shortcuts import SHORTCUTS
from games.benchmarks._rig.sites import POSTGRESQL, SQLITE, cpu_seconds, databases, running_site
from games.catalog import PATIENCE_GAMES
from games.engine.record import AnyRecord

_MOVES = 30


def run(quick: bool) -> Iterator[Reading]:
    dice = Random(1)
    for name in SHORTCUTS:
        # One server for all would see more newcomers than it admits.
        with running_site(SQLITE, workers=1) as server:
            gains = {}
            for slug, game in PATIENCE_GAMES.items():
                seconds: Counter[str] = Counter()
                for turn in range(2 if quick else 8):
                    record = random_round(game.rules(), dice)
                    # Each goes first in turn, since the second finds the caches filled.
                    for missing in (name, "none")[:: 1 if turn % 2 else -1]:
                        seconds[missing] += _microseconds(Browser(server.port), missing, record)
                gains[slug] = 100 * (1 - seconds["none"] / seconds[name])
            note = ", ".join(f"{slug} {gain:.0f}" for slug, gain in gains.items())
            yield Reading(f"{name}: most saved in a game", max(gains.values()), "%", 5, note=note)
    if POSTGRESQL in databases():
        yield Reading("trust: saved in a poll without news", _saved_by_trust(quick), "%", 5)


def _saved_by_trust(quick: bool) -> float:
    seconds = {"trust": 0.0, "none": 0.0}
    with running_site(POSTGRESQL, workers=1) as server:
        host, log = gather([Browser(server.port) for _ in range(4)])[0], Log()

        def ask_often() -> None:
            for _ in range(100):
                poll(host, log)

        for missing in [*seconds] * (3 if quick else 12):
            host.fetch(f"/probe/without/{missing}/")
            seconds[missing] += cpu_seconds(host, ask_often)
    return 100 * (1 - seconds["none"] / seconds["trust"])


def _microseconds(player: Browser, missing: str, record: AnyRecord) -> int:
    player.open(f"/probe/without/{missing}/")
    player.open(f"/{record.rules.slug}/spiel/{record.deal}/")
    moves = record.moves[:_MOVES]
    return round(1e6 * cpu_seconds(player, lambda: [player.play(move) for move in moves]))
