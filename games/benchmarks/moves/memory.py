"""The resident memory of a server's processes, as Linux reports it."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from games.benchmarks import Reading
from games.benchmarks._rig.server import ServerProcess


def of_each_process(server: ServerProcess, database: str) -> Iterator[Reading]:
    if sys.platform != "linux":
        print("Memory is left out, since it is read from Linux's /proc.", file=sys.stderr)
        return
    generation = [server.process.pid]
    for kind in ("main", "web", "search"):
        largest = max(_status(pid, "VmRSS") for pid in generation) * 1024 / 1e6
        note = f"the largest of {len(generation)}"
        yield Reading(f"{database}: memory of a {kind} process", largest, "MB", note=note)
        everyone = (int(folder.name) for folder in Path("/proc").glob("[0-9]*"))
        generation = [pid for pid in everyone if _status(pid, "PPid") in generation]


def _status(pid: int, field: str) -> int:
    with suppress(OSError):
        if found := re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text()):
            return int(found[1])
    return 0


def descendants(pid: int) -> list[int]:
    """With the process itself."""
    everyone = (int(folder.name) for folder in Path("/proc").glob("[0-9]*"))
    children = [one for one in everyone if _status(one, "PPid") == pid]
    return [pid, *(each for child in children for each in descendants(child))]
