"""The measured figures of Solo and Herzblatt. `solitaire measure-tricks` writes them.

They are for the preselected way to play, lively deals and `redeal`, unless a row says otherwise.
Stakes are a player's own, a hand.
"""

from pathlib import Path
from typing import Any, NamedTuple

from games.engine.intervals import Estimate
from games.engine.tricks.habits import MISTAKES, TrickHabit
from games.engine.tricks.trials import HabitFork, HandKind
from games.measured.files import content

FOLDER = Path(__file__).parents[1] / "data" / "tricks"


class Matchup(NamedTuple):
    """`player` in each seat in turn, with `others` on the rest."""

    seats: int
    player: str
    others: str
    deals: int
    stakes: Estimate


class Bidding(NamedTuple):
    """How hands go at a table of experts."""

    seats: int
    deals: int
    solos: int
    all_pass: Estimate
    soloist_wins: Estimate
    soloist_stakes: Estimate
    seat_shares: list[float]
    """How the solos divide among the seats, from Vorhand."""
    bands: list[dict[str, Any]]
    """The bids by their stated chance, each with the fields of an `arena.ChanceBand`."""


class HandChance(NamedTuple):
    """The expert's mean chance with a kind of hand, in any seat and on any deal."""

    seats: int
    kind: HandKind
    hands: int
    chance: Estimate


class TrickTip(NamedTuple):
    """A casual player with a habit, against the same player without it, on the same deals."""

    habit: TrickHabit
    variant: str
    """Under `standard`, the deals are not only the lively ones."""
    seats: int
    deals: int
    effect: Estimate
    """The stakes with the habit, less those without it: below zero if it does harm."""
    changed: float
    """The share of a player's hands in which the habit changes a move."""
    example: HabitFork | None
    """The first hand in which the habit works as it does on average."""

    @property
    def is_mistake(self) -> bool:
        return self.habit in MISTAKES


def ladder(slug: str, seats: int | None = None) -> list[Matchup]:
    """Random, expert and open-cards against casual, and casual against random."""
    rows = [Matchup(**row) for row in _rows(slug, "ladder")]
    return [row for row in rows if seats in (None, row.seats)]


def bidding(slug: str) -> list[Bidding]:
    """One row for each number of seats."""
    return [Bidding(**row) for row in _rows(slug, "bidding")]


def hand_chances(slug: str) -> list[HandChance]:
    """A kind of hand that a pack does not allow has no row."""
    return [HandChance(**row | {"kind": HandKind(**row["kind"])}) for row in _rows(slug, "hands")]


def tips(slug: str) -> list[TrickTip]:
    """The tips, then the mistakes."""
    found = []
    for row in _rows(slug, "tips"):
        fork = row["example"] and HabitFork(
            **row["example"] | {"moves": tuple(row["example"]["moves"])}
        )
        found.append(TrickTip(**row | {"habit": TrickHabit(row["habit"]), "example": fork}))
    return found


def command(slug: str, part: str) -> str:
    """The command that made a part: `ladder`, `bidding`, `hands` or `tips`."""
    return str(content(FOLDER, slug, part)["command"])


def _rows(slug: str, part: str) -> Any:
    return content(FOLDER, slug, part)["rows"]
