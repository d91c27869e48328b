"""Tests habits: the same deals, played with and without each."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.deals import numbered_deck
from games.engine.game import Move
from games.engine.patience.playing import play, players
from games.engine.patience.rules import AnyPatience
from games.engine.patience.strategies import Habit


class Outcome(NamedTuple):
    """The cards left with a habit and without it. None are left in a win."""

    cards_with: int
    cards_without: int
    changed: bool

    @property
    def wins_gained(self) -> int:
        return (self.cards_with == 0) - (self.cards_without == 0)

    @property
    def cards_added(self) -> int:
        return self.cards_with - self.cards_without


class Fork(NamedTuple):
    """A deal in which both players make `moves`, and then part."""

    deal: int
    moves: tuple[Move, ...]
    with_habit: tuple[Move, ...]
    without_habit: tuple[Move, ...]
    cards_with: int
    cards_without: int


def outcomes(rules: AnyPatience, habits: Sequence[Habit], deal: int) -> list[Outcome]:
    deck, known = numbered_deck(deal), players(rules)
    names = {name for habit in habits for name in (habit.player, habit.without)}
    rounds = {name: known[name](rules, deck) for name in names}
    pairs = ((rounds[habit.player], rounds[habit.without]) for habit in habits)
    return [Outcome(a.cards_left, b.cards_left, a.moves != b.moves) for a, b in pairs]


def fork(rules: AnyPatience, habit: Habit, deal: int) -> Fork:
    """For a deal in which the habit changes a move."""
    one, other = play(rules, habit.player, deal), play(rules, habit.without, deal)
    at = next(at for at, move in enumerate(one.moves) if move != other.moves[at])
    return Fork(
        deal, one.moves[:at], one.moves[at:], other.moves[at:], one.cards_left, other.cards_left
    )
