"""The recorded rounds: one for each game and variant, and a lost one for each patience game."""

from pathlib import Path
from typing import NamedTuple

from games.boards.catalog import GAMES
from games.engine.patience.round import Round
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

    @property
    def own_moves(self):
        """By their place among the moves: those that the table leaves to the player by default."""
        played, automatic, own = Round(self.rules, self.deal), self.rules.automatic_is_safe, {}
        played = played.opened() if automatic else played
        while (place := played.cursor) < len(self.moves):
            own[place] = self.moves[place]
            played = played.act(own[place], automatic=automatic)
        assert played.record.moves == self.moves
        return own

    def near_end(self, last):
        """The address of the position before the player's last moves, and those moves."""
        places, moves = zip(*[*self.own_moves.items()][-last:], strict=True)
        return f"{self.address}&moves={','.join(self.moves[: places[0]])}", moves


def _read(line):
    slug, variant, seats, deal, outcome, *moves = line.split()
    return Recorded(slug, variant, int(seats), int(deal), outcome, tuple(moves))


_LINES = (Path(__file__).parent / "recorded_rounds.txt").read_text().splitlines()
RECORDED = [_read(line) for line in _LINES if not line.startswith("#")]


def recorded(slug, outcome="won", variant="standard"):
    return next(
        one for one in RECORDED if (one.slug, one.variant, one.outcome) == (slug, variant, outcome)
    )
