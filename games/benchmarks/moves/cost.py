"""A move beside a bare Django view, in CPU time of the same web process."""

from collections.abc import Iterator
from random import Random

from games.benchmarks import Reading, ratio
from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.lines import random_round
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import cpu_seconds, veteran
from games.boards.catalog import PATIENCE_GAMES
from games.engine.record import AnyRecord

RESULTS = 10_000
_WARM_UP_ROUNDS = 10


def against_a_bare_view(server: ServerProcess, database: str, rounds: int) -> Iterator[Reading]:
    player, newcomer, dice = veteran(server, RESULTS), Browser(server.port), Random(1)
    newcomer.open("/golf/spiel/1/")
    for slug, game in PATIENCE_GAMES.items():
        records = [random_round(game.rules(), dice) for _ in range(_WARM_UP_ROUNDS + rounds)]
        samples = [_seconds(player, newcomer, record) for record in records][_WARM_UP_ROUNDS:]
        moves = sum(len(record.moves) for record in records[_WARM_UP_ROUNDS:])
        own, bare = (1000 * sum(seconds) / moves for seconds in zip(*samples, strict=True))
        yield ratio(f"{database}: {slug} move / bare view", own, bare, "ms", 2, f"{moves:,} moves")


def _seconds(player: Browser, newcomer: Browser, record: AnyRecord) -> tuple[float, float]:
    """A whole round, whose first and last moves also write its result; then as many bare posts."""
    player.open_deal(record)
    token = {"csrfmiddlewaretoken": newcomer.find(r'name="csrfmiddlewaretoken" value="(\w+)')}
    moves = record.moves
    own = cpu_seconds(player, lambda: [player.play(move) for move in moves])
    return own, cpu_seconds(
        newcomer, lambda: [newcomer.fetch("/probe/bare/", token) for _ in moves]
    )
