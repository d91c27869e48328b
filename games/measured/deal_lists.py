"""Files that hold a list of deal numbers. `solitaire grade` writes them."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from games.measured.files import DATA, write_json

FOLDER = DATA / "deals"


@cache
def shipped(name: str) -> Sequence[int]:
    return read(name, FOLDER)


def read(name: str, folder: Path) -> Sequence[int]:
    """Empty if there is no such list."""
    path = folder / f"{name}.json"
    return tuple(json.loads(path.read_text())["deals"]) if path.exists() else ()


def write(name: str, folder: Path, deals: Sequence[int], command: str) -> None:
    write_json(folder / f"{name}.json", {"command": command, "deals": deals}, compact=True)
