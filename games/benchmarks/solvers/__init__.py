"""The patience solvers: CPU time a deal, gain over a plain search, and memory."""

from collections.abc import Iterator

from games.benchmarks import Reading
from games.benchmarks.solvers import memory, speed
from games.boards.catalog import PATIENCE_GAMES
from games.engine.patience.solving import warm_up


def run(quick: bool) -> Iterator[Reading]:
    warm_up()
    for game in PATIENCE_GAMES.values():
        for rules in map(game.rules, game.rules.variants):
            yield from speed.from_the_start(rules, 30 if quick else 2000)
        rules = game.rules()
        yield speed.in_mid_round(rules, 10 if quick else 200)
        yield speed.against_plain_search(rules, 3 if quick else 20)
        yield memory.of_a_long_search(rules, quick)
