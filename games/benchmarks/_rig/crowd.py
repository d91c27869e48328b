"""Simulated people who use a server at the same time, and what befell them."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPException
from random import Random

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser, Failed
from games.benchmarks._rig.lines import random_round
from games.boards.catalog import PATIENCE_GAMES
from games.engine.game import Move
from games.engine.record import AnyRecord


@dataclass
class Crowd:
    dice: Random = field(default_factory=lambda: Random(1))
    moves: list[float] = field(default_factory=list)
    polls: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    questions: int = 0
    end: float = 0

    def run(self, people: Sequence[Callable[["Crowd"], None]], seconds: float) -> None:
        """Each is a function that goes on until `end`."""
        self.end = time.monotonic() + seconds
        with ThreadPoolExecutor(len(people)) as threads:
            list(threads.map(lambda person: person(self), people))

    def waits(self, shortest: float = 0, longest: float = 0) -> bool:
        """Whether there is time left after such a pause."""
        time.sleep(self.dice.uniform(shortest, longest))
        return time.monotonic() < self.end

    @contextmanager
    def noting_errors(self, browser: Browser) -> Iterator[None]:
        try:
            yield
        except (Failed, OSError, HTTPException) as error:
            self.errors.append(str(error))
            browser.hang_up()

    def patience_moves(self, player: Browser, slug: str) -> Iterator[tuple[AnyRecord, Move]]:
        """Opens one random round after another, and gives the moves to play there."""
        while True:
            record = random_round(PATIENCE_GAMES[slug].rules(), self.dice)
            player.open_deal(record)
            yield from ((record, move) for move in record.moves)


def error_count(name: str, errors: list[str]) -> Reading:
    return Reading(name, len(errors), at_most=0, note=", ".join(sorted(set(errors))))
