"""A hand of a trick game: what everyone sees, the whole state, and one seat's view."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from games.engine.cards import Card, Deck, suit_of
from games.engine.game import Move
from games.engine.tricks.pack import HEIGHT, augen

Phase: TypeAlias = Literal["bidding", "laying-away", "playing", "over"]


class Trick(NamedTuple):
    leader: int
    cards: Deck = ()

    def best_card(self, trump: str | None) -> Card:
        led = suit_of(self.cards[0])
        return max(self.cards, key=lambda card: (card[1] == trump, card[1] == led, HEIGHT[card]))

    def plays(self, seats: int) -> list[tuple[int, Card]]:
        return [((self.leader + turn) % seats, card) for turn, card in enumerate(self.cards)]

    def winner(self, trump: str | None, seats: int) -> int:
        return (self.leader + self.cards.index(self.best_card(trump))) % seats


_FIRST_TRICK = Trick(leader=0)


@dataclass(frozen=True)
class Course:
    """The course of the hand so far, as the whole table knows it."""

    seats: int
    phase: Phase = "bidding"
    bids: tuple[Move, ...] = ()
    """One for each seat that has spoken, from Vorhand; a forced bid is Vorhand's second."""
    soloist: int | None = None
    """During the bidding: who holds the standing bid."""
    trump: str | None = None
    tricks: tuple[Trick, ...] = ()
    """The completed tricks."""
    trick: Trick = _FIRST_TRICK

    @property
    def turn(self) -> int | None:
        match self.phase:
            case "bidding":
                return len(self.bids) % self.seats
            case "laying-away":
                return self.soloist
            case "playing":
                return (self.trick.leader + len(self.trick.cards)) % self.seats
        return None

    @property
    def is_forced(self) -> bool:
        """Whether all have passed, and Vorhand has to play, or had to."""
        return len(self.bids) + (self.phase == "bidding") > self.seats

    def trick_augen(self, *, of_soloist: bool) -> int:
        """A side's Augen in completed tricks, without the cards laid away."""
        return sum(
            augen(trick.cards)
            for trick in self.tricks
            if (trick.winner(self.trump, self.seats) == self.soloist) == of_soloist
        )


class State(NamedTuple):
    course: Course
    hands: tuple[Deck, ...]
    blind: Deck
    """As dealt; once there is a soloist, these cards have gone into that hand."""
    laid_away: Deck = ()


class View(NamedTuple):
    course: Course
    seat: int
    hand: Deck
    """Sorted, so that it says nothing about the order of the deck."""
    blind: Deck
    """Empty unless this seat took it."""
    laid_away: Deck
    """Empty unless this seat laid them away."""
