"""What each shortcut saves a move. One that saves under 5% in every game does not stay."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.lines import random_round
from games.benchmarks._rig.shortcuts import SHORTCUTS
from games.benchmarks._rig.sites import SQLITE, cpu_seconds, running_site
from games.boards.catalog import PATIENCE_GAMES
from games.engine.record import AnyRecord

_MOVES = 30


def run(quick: bool) -> Iterator[Reading]:
    for name in SHORTCUTS:
        gains = {slug: _saved(name, slug, turns=2 if quick else 40) for slug in PATIENCE_GAMES}
        note = ", ".join(f"{slug} {gain:.0f}" for slug, gain in gains.items())
        yield Reading(f"{name}: most saved in a game", max(gains.values()), "%", 5, note=note)


def _saved(name: str, slug: str, turns: int) -> float:
    dice, seconds = Random(1), Counter[str]()
    # One server for all games would see more newcomers than it admits.
    with running_site(SQLITE, workers=1) as server:
        for turn in range(turns):
            record = random_round(PATIENCE_GAMES[slug].rules(), dice)
            # Each goes first in turn, since the second finds the caches filled.
            for missing in (name, "none")[:: 1 if turn % 2 else -1]:
                seconds[missing] += _microseconds(Browser(server.port), missing, record)
    return 100 * (1 - seconds["none"] / seconds[name])


def _microseconds(player: Browser, missing: str, record: AnyRecord) -> int:
    player.switch_off_automatic_moves()
    player.open(f"/probe/without/{missing}/")
    player.open_deal(record)
    moves = record.moves[:_MOVES]
    return round(1e6 * cpu_seconds(player, lambda: [player.play(move) for move in moves]))
