"""The files of measured figures: rows of named tuples as JSON, with the command that made them."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from games.engine.intervals import Estimate

FORMAT = 1


def write(folder: Path, slug: str, part: str, rows: list[Any], made_by: str) -> None:
    fields = {"format": FORMAT, "command": made_by, "rows": [_plain(row) for row in rows]}
    replace_file(folder / f"{slug}.{part}.json", json.dumps(fields, indent=1))


def replace_file(path: Path, text: str) -> None:
    """A running site must never read half a file."""
    draft = path.with_suffix(".draft")
    draft.write_text(text + "\n")
    draft.replace(path)


@cache
def content(folder: Path, slug: str, part: str) -> Any:
    path = folder / f"{slug}.{part}.json"
    fields = json.loads(path.read_text(), object_hook=_with_estimates)
    if fields["format"] != FORMAT:
        raise ValueError(f"{path.name} has another format; run `{fields['command']}`")
    return fields


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {key: _plain(each) for key, each in value._asdict().items()}
    return round(value, 6) if isinstance(value, float) else value


def _with_estimates(fields: dict[str, Any]) -> Any:
    return Estimate(**fields) if tuple(fields) == Estimate._fields else fields
