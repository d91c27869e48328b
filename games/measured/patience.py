"""The measured figures of the patience games. `solitaire measure-patience` writes them.

All come from the deals numbered from 1. Tips are measured in the standard variant.
"""

from typing import NamedTuple

from games.engine.game import AnyRules
from games.engine.intervals import Estimate
from games.engine.patience.trials import Fork
from games.measured.files import DATA, read

FOLDER = DATA / "patience"


class Skill(NamedTuple):
    variant: str
    player: str
    deals: int
    won: Estimate
    cards_left: float


class Tip(NamedTuple):
    """A player with a habit, against the same player without it, on the same deals."""

    habit: str
    is_mistake: bool
    player: str
    without: str
    """`player` and `without` are names for `solitaire survey`."""
    deals: int
    won_with: float
    won_without: float
    wins: Estimate
    """The share won with the habit, less that without it: above zero if it helps."""
    cards_left: Estimate
    """The cards left with the habit, less those without it: below zero if it helps."""
    changed: float
    """The share of deals in which the habit changes a move."""
    example: Fork | None
    """A deal in which the habit works as it does on average, if possible deciding it."""

    @property
    def helps(self) -> bool | None:
        """By wins, or by cards left where wins do not tell; None if neither does."""
        if self.wins.low > 0 or self.wins.high < 0:
            return self.wins.mean > 0
        if self.cards_left.low > 0 or self.cards_left.high < 0:
            return self.cards_left.mean < 0
        return None


def skill(slug: str) -> list[Skill]:
    """Random, greedy and advisor in the standard variant."""
    return [row for row in skills(slug) if row.variant == "standard"]


def advisor_share(rules: AnyRules) -> Estimate:
    wanted = rules.variant, "advisor"
    return next(row.won for row in skills(rules.slug) if (row.variant, row.player) == wanted)


def tips(slug: str) -> list[Tip]:
    """The tips, then the mistakes."""
    return read(FOLDER, slug, "tips", Tip)


def skills(slug: str) -> list[Skill]:
    return read(FOLDER, slug, "skill", Skill)
