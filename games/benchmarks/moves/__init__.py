"""A patience move on a real server: its cost, a crowd of players, memory and growth."""

from collections.abc import Iterator

from games.benchmarks import Reading
from games.benchmarks._rig.sites import SQLITE, databases, running_site
from games.benchmarks.moves import cost, crowd, growth, memory


def run(quick: bool) -> Iterator[Reading]:
    for database in databases():
        with running_site(database, workers=1) as server:
            yield from cost.against_a_bare_view(server, database, rounds=5 if quick else 30)
            if database == SQLITE:
                yield from growth.at_ten_times(server, quick)
        with running_site(database, workers=2) as server:
            yield from crowd.of_a_hundred(server, database, seconds=3 if quick else 15)
            yield from memory.of_each_process(server, database)
