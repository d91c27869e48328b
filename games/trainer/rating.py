"""Glicko, with each first try as one game against a puzzle of fixed rating.

Ratings are never stored. They follow from the tries, so two devices' tries simply add up.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime
from math import log, pi, sqrt
from typing import NamedTuple

_Q = log(10) / 400
_FIRST_RATING, _FIRST_DEVIATION, _LEAST_DEVIATION = 1000, 250, 60
_PUZZLE_DEVIATION = 100
_VARIANCE_A_DAY = 100


class Rating(NamedTuple):
    value: float = _FIRST_RATING
    deviation: float = _FIRST_DEVIATION

    def after(self, games: Iterable[tuple["Rating", float]]) -> "Rating":
        """Each game is an opponent and the score, from 0 to 1."""
        precision, surprise = self.deviation**-2, 0.0
        for other, score in games:
            weight = 1 / sqrt(1 + 3 * (_Q * other.deviation / pi) ** 2)
            expected = 1 / (1 + 10 ** (weight * (other.value - self.value) / 400))
            precision += (_Q * weight) ** 2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        return Rating(self.value + _Q / precision * surprise, precision**-0.5)


def ratings(tries: Iterable[tuple[datetime, int, bool]]) -> Iterator[Rating]:
    """After each try: its time, the puzzle's rating, and whether it was solved."""
    rating, last = Rating(), None
    for time, difficulty, solved in tries:
        idle_days = (time - last).days if last else 0
        deviation = sqrt(rating.deviation**2 + _VARIANCE_A_DAY * idle_days)
        rating = Rating(rating.value, max(_LEAST_DEVIATION, min(deviation, _FIRST_DEVIATION)))
        rating, last = rating.after([(Rating(difficulty, _PUZZLE_DEVIATION), solved)]), time
        yield rating
