"""The puzzles. `solitaire cut-puzzles` writes them; a puzzle's number never changes."""

import gzip
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import msgspec

from games.engine.puzzles.puzzle import Puzzle

FOLDER = Path(__file__).parents[1] / "data" / "puzzles"
FORMAT = 2


class Entry(msgspec.Struct, frozen=True):
    """What it takes to pick a puzzle."""

    id: int
    rating: int
    ideas: dict[str, tuple[str, str]]
    retired: bool = False

    @property
    def idea(self) -> str:
        return next(iter(self.ideas), "")


class Position(msgspec.Struct, frozen=True):
    """What a number stands for, in every format."""

    variant: str
    deal: int
    moves: str
    seats: int | None = None


def path_of(slug: str, folder: Path = FOLDER) -> Path:
    return folder / f"{slug}.jsonl.gz"


def write(slug: str, folder: Path, puzzles: Iterable[Puzzle], made_by: str) -> None:
    lines = map(msgspec.json.encode, [{"format": FORMAT, "command": made_by}, *puzzles])
    path = path_of(slug, folder)
    draft = path.with_suffix(".draft")
    draft.write_bytes(gzip.compress(b"\n".join(lines), mtime=0))
    draft.replace(path)


def read(slug: str, folder: Path = FOLDER) -> list[Puzzle]:
    return [msgspec.json.decode(line, type=Puzzle) for line in _lines_in(path_of(slug, folder))]


def positions(slug: str, folder: Path) -> list[Position]:
    path = path_of(slug, folder)
    lines = gzip.decompress(path.read_bytes()).splitlines()[1:] if path.exists() else []
    return [msgspec.json.decode(line, type=Position) for line in lines]


@cache
def in_use(slug: str) -> list[Entry]:
    return [entry for entry in entries(slug) if not entry.retired]


@cache
def entries(slug: str) -> list[Entry]:
    """The retired ones too. Empty for a game without puzzles."""
    return [msgspec.json.decode(line, type=Entry) for line in _lines(slug)]


@lru_cache(maxsize=256)
def puzzle(slug: str, number: int) -> Puzzle:
    """The numbers run from 1."""
    return msgspec.json.decode(_lines(slug)[number - 1], type=Puzzle)


@cache
def _lines(slug: str) -> list[bytes]:
    return _lines_in(path_of(slug))


def _lines_in(path: Path) -> list[bytes]:
    if not path.exists():
        return []
    first, *lines = gzip.decompress(path.read_bytes()).splitlines()
    head = msgspec.json.decode(first)
    if head["format"] != FORMAT:
        raise ValueError(f"{path.name} has another format; run `{head['command']}`")
    return lines
