"""Files that hold a list of deal numbers. `solitaire grade` writes them."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "data" / "deals"


@cache
def read(name: str, folder: Path = FOLDER) -> Sequence[int]:
    return tuple(json.loads(path_of(name, folder).read_text())["deals"])


def write(name: str, folder: Path, deals: Sequence[int], command: str) -> None:
    # A running site must never read half a file.
    draft = folder / f"{name}.draft"
    draft.write_text(json.dumps({"command": command, "deals": deals}, separators=(",", ":")) + "\n")
    draft.replace(path_of(name, folder))


def path_of(name: str, folder: Path = FOLDER) -> Path:
    return folder / f"{name}.json"
