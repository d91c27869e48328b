"""Keeps a game's puzzles varied."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from games.engine.puzzles.puzzle import Puzzle, level_of

_FEW = 8
"""A puzzle with an idea that fewer show is taken at any level."""


class Mix(NamedTuple):
    """How many puzzles a game has, and the largest share of one idea and of one level."""

    size: int
    idea: float = 1
    level: float = 1


class Collection:
    """Numbers puzzles as they come, and retires one if there are enough like it."""

    def __init__(self, mix: Mix, size: int) -> None:
        self.puzzles: list[Puzzle] = []
        self.missing = size
        size = max(size, mix.size)
        self._most = mix.idea * size, mix.level * size
        self._counts: Counter[str | int] = Counter()
        self._shown: Counter[str] = Counter()

    def add(self, puzzle: Puzzle) -> None:
        retired = self._fullness(puzzle) is None
        self.puzzles.append(replace(puzzle, id=len(self.puzzles) + 1, retired=retired))
        if not retired:
            self.missing -= 1
            self._counts.update(_kinds(puzzle))
            self._shown.update(puzzle.ideas.keys())

    def most_wanted(self, puzzles: Iterable[Puzzle]) -> Puzzle | None:
        wanted = [(full, one) for one in puzzles if (full := self._fullness(one)) is not None]
        return min(wanted, key=lambda pair: pair[0])[1] if wanted else None

    def _fullness(self, puzzle: Puzzle) -> float | None:
        """Of the room for its idea and its level. None if it has no place."""
        if puzzle.retired:
            return None
        idea, level = (self._counts[kind] for kind in _kinds(puzzle))
        is_rare = any(self._shown[name] < _FEW for name in puzzle.ideas)
        shares = idea / self._most[0], 0 if is_rare else level / self._most[1]
        return sum(shares) if max(shares) < 1 else None


def _kinds(puzzle: Puzzle) -> tuple[str, int]:
    return next(iter(puzzle.ideas)), level_of(puzzle.rating)
