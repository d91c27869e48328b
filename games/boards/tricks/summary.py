"""A finished hand with every card open."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.boards.pieces import Piece, face
from games.boards.tricks.layout import Play, Scene, spoken_bid
from games.boards.tricks.occupants import Occupant
from games.boards.tricks.timeline import Timeline
from games.boards.wording.players import own_name
from games.engine.cards import Deck
from games.engine.tricks.match import TrickRecord
from games.engine.tricks.pack import ALL_AUGEN, augen, sorted_hand
from games.engine.tricks.settlement import WINNING_AUGEN, Settlement, settle


class DealtCards(NamedTuple):
    name: str
    pieces: list[Piece]
    bid: str
    is_soloist: bool
    stake: int


class OpenTrick(NamedTuple):
    plays: list[Play]
    winner: str
    augen: int


@dataclass
class Summary:
    record: TrickRecord
    occupants: list[Occupant]
    """By seat."""

    all_augen, winning_augen = ALL_AUGEN, WINNING_AUGEN

    def __post_init__(self) -> None:
        self.names = [one.name for one in self.occupants]
        self.course = self.record.state.course
        self.laid_away = self.record.state.laid_away

    @cached_property
    def settlement(self) -> Settlement:
        return settle(self.record.state)

    @property
    def main_name(self) -> str:
        return "" if self.settlement.seat is None else self.names[self.settlement.seat]

    @property
    def is_by_reader(self) -> bool:
        return self.main_name == own_name()

    @property
    def defenders_augen(self) -> int:
        return ALL_AUGEN - self.settlement.augen

    @property
    def laid_away_augen(self) -> int:
        return augen(self.laid_away)

    @property
    def hands(self) -> list[DealtCards]:
        """As dealt, so that each card shows once."""
        course, dealt = self.course, self.record.until(0).state.hands
        return [
            DealtCards(
                self.occupants[seat].label,
                self._pieces(hand),
                spoken_bid(course, seat),
                seat == course.soloist,
                self.settlement.stakes[seat],
            )
            for seat, hand in enumerate(dealt)
        ]

    @property
    def blind(self) -> list[Piece]:
        return self._pieces(self.record.state.blind)

    @property
    def tricks(self) -> list[OpenTrick]:
        course = self.course
        scene = Scene(course, 0, self.occupants, Timeline({}, {}, 0))
        return [
            OpenTrick(
                scene.plays(index),
                self.names[trick.winner(course.trump, course.seats)],
                augen(trick.cards),
            )
            for index, trick in enumerate(course.tricks)
        ]

    def _pieces(self, cards: Deck) -> list[Piece]:
        ordered = sorted_hand(cards, self.course.trump)
        return [face(card, marks=" laid" * (card in self.laid_away)) for card in ordered]
