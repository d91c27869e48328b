"""The puzzles. `solitaire cut-puzzles` writes them; a puzzle's number never changes."""

import gzip
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import msgspec

from games.engine.puzzles.puzzle import Puzzle
from games.measured import files

FOLDER = files.DATA / "puzzles"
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


def write(slug: str, folder: Path, puzzles: Iterable[Puzzle], made_by: str) -> None:
    lines = map(msgspec.json.encode, [{"format": FORMAT, "command": made_by}, *puzzles])
    files.replace_file(folder / f"{slug}.jsonl.gz", gzip.compress(b"\n".join(lines), mtime=0))


def read(slug: str, folder: Path = FOLDER) -> list[Puzzle]:
    return [msgspec.json.decode(line, type=Puzzle) for line in _checked_lines(slug, folder)]


def positions(slug: str, folder: Path) -> list[Position]:
    return [msgspec.json.decode(line, type=Position) for line in _unpacked(slug, folder)[1:]]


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
    return _checked_lines(slug, FOLDER)


def _checked_lines(slug: str, folder: Path) -> list[bytes]:
    if lines := _unpacked(slug, folder):
        files.checked(lines[0], FORMAT)
    return lines[1:]


def _unpacked(slug: str, folder: Path) -> list[bytes]:
    """The first line names the format."""
    path = folder / f"{slug}.jsonl.gz"
    return gzip.decompress(path.read_bytes()).splitlines() if path.exists() else []
