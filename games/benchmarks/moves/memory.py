"""The resident memory of a server's processes."""

from collections.abc import Iterator

import psutil

from games.benchmarks import Reading
from games.benchmarks._rig.server import ServerProcess


def of_each_process(server: ServerProcess, database: str) -> Iterator[Reading]:
    generation = [psutil.Process(server.process.pid)]
    for kind in ("main", "web", "search"):
        largest = max(process.memory_info().rss for process in generation) / 1e6
        note = f"the largest of {len(generation)}"
        yield Reading(f"{database}: memory of a {kind} process", largest, "MB", note=note)
        generation = [child for process in generation for child in process.children()]
