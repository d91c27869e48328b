"""Files that hold a list of deal numbers. `solitaire grade` writes them."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from games.measured.files import replace_file

FOLDER = Path(__file__).parents[1] / "data" / "deals"


@cache
def read(name: str, folder: Path = FOLDER) -> Sequence[int]:
    return tuple(json.loads(path_of(name, folder).read_text())["deals"])


def write(name: str, folder: Path, deals: Sequence[int], command: str) -> None:
    text = json.dumps({"command": command, "deals": deals}, separators=(",", ":"))
    replace_file(path_of(name, folder), text)


def path_of(name: str, folder: Path = FOLDER) -> Path:
    return folder / f"{name}.json"
