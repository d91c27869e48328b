"""The measured figures of Solo and Herzblatt. `solitaire measure-tricks` writes them.

They are for the preselected way to play, lively deals and `redeal`, unless a row says otherwise.
Stakes are a player's own, a hand.
"""

from typing import NamedTuple

from games.engine.intervals import Estimate
from games.engine.tricks.arena import ChanceBand
from games.engine.tricks.habits import MISTAKES, TrickHabit
from games.engine.tricks.trials import HabitFork, HandKind
from games.measured.files import DATA, read

FOLDER = DATA / "tricks"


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
    bands: list[ChanceBand]
    """The bids by their stated chance."""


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
    rows = read(FOLDER, slug, "ladder", Matchup)
    return [row for row in rows if seats in (None, row.seats)]


def bidding(slug: str) -> list[Bidding]:
    """One row for each number of seats."""
    return read(FOLDER, slug, "bidding", Bidding)


def hand_chances(slug: str) -> list[HandChance]:
    """A kind of hand that a pack does not allow has no row."""
    return read(FOLDER, slug, "hands", HandChance)


def tips(slug: str) -> list[TrickTip]:
    """The tips, then the mistakes."""
    return read(FOLDER, slug, "tips", TrickTip)
