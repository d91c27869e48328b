"""The files in games/data/. Measured figures are rows of named tuples, as JSON."""

import json
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

import msgspec

DATA = Path(__file__).parents[1] / "data"
FORMAT = 1
RowT = TypeVar("RowT")


def write(folder: Path, slug: str, part: str, rows: list[Any], made_by: str) -> None:
    fields = {"format": FORMAT, "command": made_by, "rows": [_plain(row) for row in rows]}
    write_json(folder / f"{slug}.{part}.json", fields)


def write_json(path: Path, fields: dict[str, Any], compact: bool = False) -> None:
    text = json.dumps(fields, separators=(",", ":")) if compact else json.dumps(fields, indent=1)
    replace_file(path, f"{text}\n".encode())


def replace_file(path: Path, content: bytes) -> None:
    """A running site must never read half a file."""
    draft = path.with_suffix(".draft")
    draft.write_bytes(content)
    draft.replace(path)


def read(folder: Path, slug: str, part: str, kind: type[RowT]) -> list[RowT]:
    return _read(folder / f"{slug}.{part}.json", cast(Hashable, kind))


@cache
def _read(path: Path, kind: Hashable) -> list[Any]:
    return [_typed(row, kind) for row in checked(path.read_bytes(), FORMAT)["rows"]]


def checked(text: bytes, wanted_format: int) -> Any:
    """The fields of a JSON object that names its format and the command that made it."""
    fields = json.loads(text)
    if fields["format"] != wanted_format:
        raise ValueError(f"A data file has another format; run `{fields['command']}`")
    return fields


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
