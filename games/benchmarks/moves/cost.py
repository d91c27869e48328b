"""A move beside a bare Django view, in CPU time of the same web process."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.lines import random_round
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import cpu_seconds, veteran
from games.boards.catalog import PATIENCE_GAMES
from games.engine.record import AnyRecord

RESULTS = 10_000
_WARM_UP_ROUNDS = 10


class Sample(NamedTuple):
    moves: float
    move_seconds: float
    bare_seconds: float


def against_a_bare_view(server: ServerProcess, database: str, rounds: int) -> Iterator[Reading]:
    player, newcomer, dice = veteran(server, RESULTS), Browser(server.port), Random(1)
    newcomer.open("/golf/spiel/1/")
    for slug, game in PATIENCE_GAMES.items():
        records = [random_round(game.rules(), dice) for _ in range(_WARM_UP_ROUNDS + rounds)]
        samples = [_sample(player, newcomer, record) for record in records][_WARM_UP_ROUNDS:]
        moves, own, bare = map(sum, zip(*samples, strict=True))
        note = f"{1000 * own / moves:.2f} ms to {1000 * bare / moves:.2f} ms, {moves:,} moves"
        yield Reading(
            f"{database}: {slug} move / bare view", own / bare, "times", at_most=2, note=note
        )


def _sample(player: Browser, newcomer: Browser, record: AnyRecord) -> Sample:
    """A whole round, whose first and last moves also write its result; then as many bare posts."""
    player.open(f"/{record.rules.slug}/spiel/{record.deal}/")
    token = {"csrfmiddlewaretoken": newcomer.find(r'name="csrfmiddlewaretoken" value="(\w+)')}
    return Sample(
        len(record.moves),
        cpu_seconds(player, lambda: [player.play(move) for move in record.moves]),
        cpu_seconds(
            newcomer, lambda: [newcomer.fetch("/probe/bare/", token) for _ in record.moves]
        ),
    )
