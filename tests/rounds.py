"""The recorded rounds: one for each game and variant, and a lost one for each patience game."""

from pathlib import Path
from typing import NamedTuple

from games.boards.catalog import GAMES
from games.engine.record import Record


class Recorded(NamedTuple):
    slug: str
    variant: str
    seats: int
    deal: int
    outcome: str
    moves: tuple

    @property
    def rules(self):
        kind = GAMES[self.slug].rules
        return kind(self.variant) if self.seats == 1 else kind(self.variant, self.seats)

    @property
    def record(self):
        return Record(self.rules, self.deal, self.moves)

    @property
    def address(self):
        return f"/{self.slug}/spiel/{self.deal}/?variant={self.variant}"


def _read(line):
    slug, variant, seats, deal, outcome, *moves = line.split()
    return Recorded(slug, variant, int(seats), int(deal), outcome, tuple(moves))


_LINES = (Path(__file__).parent / "recorded_rounds.txt").read_text().splitlines()
RECORDED = [_read(line) for line in _LINES if not line.startswith("#")]


def recorded(slug, outcome="won", variant="standard"):
    return next(
        one for one in RECORDED if (one.slug, one.variant, one.outcome) == (slug, variant, outcome)
    )
