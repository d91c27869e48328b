"""The files of measured figures: rows of named tuples as JSON, with the command that made them."""

import json
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

import msgspec

FORMAT = 1
RowT = TypeVar("RowT")


def write(folder: Path, slug: str, part: str, rows: list[Any], made_by: str) -> None:
    fields = {"format": FORMAT, "command": made_by, "rows": [_plain(row) for row in rows]}
    replace_file(folder / f"{slug}.{part}.json", json.dumps(fields, indent=1))


def replace_file(path: Path, text: str) -> None:
    """A running site must never read half a file."""
    draft = path.with_suffix(".draft")
    draft.write_text(text + "\n")
    draft.replace(path)


def read(folder: Path, slug: str, part: str, kind: type[RowT]) -> list[RowT]:
    return _read(folder / f"{slug}.{part}.json", cast(Hashable, kind))


@cache
def _read(path: Path, kind: Hashable) -> list[Any]:
    fields = json.loads(path.read_text())
    if fields["format"] != FORMAT:
        raise ValueError(f"{path.name} has another format; run `{fields['command']}`")
    return [_typed(row, kind) for row in fields["rows"]]


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {key: _plain(each) for key, each in value._asdict().items()}
    if isinstance(value, list):
        return [*map(_plain, value)]
    return round(value, 6) if isinstance(value, float) else value


def _typed(value: Any, kind: Any) -> Any:
    """As `kind` declares it. msgspec alone would read a named tuple only from a list."""
    rows = [one for one in (kind, *get_args(kind)) if hasattr(one, "_fields")]
    if not rows or value is None:
        return msgspec.convert(value, kind)
    if get_origin(kind) is list:
        return [_typed(each, rows[0]) for each in value]
    return rows[0](*(_typed(value[name], one) for name, one in get_type_hints(rows[0]).items()))
