"""The puzzle of each day. `solitaire pin-puzzles` writes the list, and never changes a past day."""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from pathlib import Path

from games.measured import puzzles
from games.measured.daily import DAYS, FIRST_DAY
from games.measured.files import write_json

FILE = puzzles.FOLDER / "daily.json"
_FIRST_NUMBERS, _RATINGS = 200, range(950, 1550)


def puzzle_of(day: date) -> tuple[str, int]:
    """A game's slug, and the number."""
    slug, number = _pinned(FILE)[(day - FIRST_DAY).days % DAYS].split()
    return slug, int(number)


def pin(slugs: Sequence[str], today: date, into: Path = FILE) -> None:
    kept = _pinned(FILE)[: (today - FIRST_DAY).days + 1]
    fields = {"command": "solitaire pin-puzzles", "days": [*kept, *[*_in_turn(slugs)][len(kept) :]]}
    write_json(into, fields, compact=True)


def _in_turn(slugs: Sequence[str]) -> Iterator[str]:
    fitting = {
        slug: [one.id for one in puzzles.in_use(slug)[:_FIRST_NUMBERS] if one.rating in _RATINGS]
        for slug in slugs
    }
    games = [slug for slug in slugs if fitting[slug]]
    for day in range(DAYS):
        turn, slug = day // len(games), games[day % len(games)]
        yield f"{slug} {fitting[slug][turn % len(fitting[slug])]}"


@cache
def _pinned(file: Path) -> list[str]:
    return list(json.loads(file.read_text())["days"])
