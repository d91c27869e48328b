"""Tests habits: the same deals, played with and without each."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.deals import numbered_deck
from games.engine.game import Move
from games.engine.patience.catalog import parts_of
from games.engine.patience.playing import play, players
from games.engine.patience.rules import AnyPatience
from games.engine.patience.strategies import Habit
from games.engine.record import Record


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
    """Where the two players part for good: the same moves in another order are no fork."""
    one, other = play(rules, habit.player, deal), play(rules, habit.without, deal)
    key = endings().key if (endings := parts_of(rules).endings) else lambda state: state
    states = (Record(rules, deal, each.moves).states() for each in (one, other))
    at = max(
        at
        for at, (a, b) in enumerate(zip(*states, strict=False))
        if key(a) == key(b) and sorted(one.moves[:at]) == sorted(other.moves[:at])
    )
    return Fork(
        deal, one.moves[:at], one.moves[at:], other.moves[at:], one.cards_left, other.cards_left
    )
