"""A series of hands with a rotating dealer and a score sheet."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from games.engine.errors import IllegalMove
from games.engine.game import Move
from games.engine.notation import checked_deck
from games.engine.record import Deal, Record
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.settlement import Settlement, settle
from games.engine.tricks.state import State

TrickRecord: TypeAlias = Record[TrickRules]


class Hand(NamedTuple):
    deal: Deal
    moves: tuple[Move, ...] = ()
    redeals: int = 0
    """How many void deals came before this one."""
    ended_by: int | None = None
    """The player who had the last tricks played out."""


class Score(NamedTuple):
    """A line of the score sheet. Its lists run by player, with None for who sat out."""

    settlement: Settlement
    trump: str | None
    main_player: int
    """The soloist, or who took the last trick."""
    stakes: tuple[int | None, ...]
    totals: tuple[int, ...]


@lru_cache(maxsize=4096)
def _outcome(rules: TrickRules, hand: Hand) -> tuple[Settlement, str | None] | None:
    record = Record(rules, hand.deal, hand.moves)
    return (settle(record.state), record.state.course.trump) if record.status == "over" else None


def movers(record: TrickRecord) -> list[int | None]:
    """The seat that made each move."""
    return [state.course.turn for state in record.states()][:-1]


@dataclass(frozen=True)
class Match:
    """Players count from 0 round the table. With more players than seats, some sit out."""

    rules: TrickRules
    players: int
    length: int
    hands: tuple[Hand, ...]
    """The last is on the table. A hand that is dealt again takes the place of the void one."""
    first_vorhand: int = 0
    lively: bool = False
    """Whether deals without a hand worth a bid are left out."""

    @cached_property
    def record(self) -> TrickRecord:
        return self.record_of(-1)

    def record_of(self, hand_index: int) -> TrickRecord:
        hand = self.hands[hand_index]
        return Record(self.rules, hand.deal, hand.moves)

    @cached_property
    def settlement(self) -> Settlement | None:
        return settle(self.record.state) if self.record.status == "over" else None

    @property
    def is_void(self) -> bool:
        return self.settlement is not None and self.settlement.kind == "redeal"

    @property
    def is_over(self) -> bool:
        return len(self.hands) >= self.length and bool(self.settlement) and not self.is_void

    @property
    def player_to_move(self) -> int | None:
        seat = self.record.state.course.turn
        return None if seat is None else self.seating()[seat]

    def check(self) -> None:
        """Raises unless this is a match that the rules could have produced."""
        if self.players < self.rules.seats:
            raise ValueError("fewer players than seats")
        for hand in self.hands:
            if not isinstance(hand.deal, int):
                checked_deck(hand.deal, self.rules.pack)
        self.sheet()

    def seating(self, hand_index: int | None = None) -> list[int]:
        """The player in each seat of a hand, from Vorhand; by default of the last hand."""
        turned = len(self.hands) - 1 if hand_index is None else hand_index
        vorhand = self.first_vorhand + turned
        return [(vorhand + seat) % self.players for seat in range(self.rules.seats)]

    def seat_of(self, player: int | None, hand_index: int | None = None) -> int | None:
        seating = self.seating(hand_index)
        return seating.index(player) if player in seating else None

    def sheet(self) -> list[Score]:
        """The finished hands."""
        return list(self._scores)

    @cached_property
    def _scores(self) -> list[Score]:
        scores, totals = [], (0,) * self.players
        for index, hand in enumerate(self.hands):
            settlement, trump = _outcome(self.rules, hand) or (None, None)
            if settlement and settlement.seat is not None:
                seating = self.seating(index)
                by_player = dict(zip(seating, settlement.stakes, strict=True))
                stakes = tuple(map(by_player.get, range(self.players)))
                totals = tuple(total + by_player.get(at, 0) for at, total in enumerate(totals))
                scores.append(Score(settlement, trump, seating[settlement.seat], stakes, totals))
        return scores

    def totals(self) -> list[int]:
        sheet = self.sheet()
        return list(sheet[-1].totals) if sheet else [0] * self.players

    def leaders(self) -> list[int]:
        """Players who share the lead at the end have drawn the match."""
        totals = self.totals()
        return [player for player, total in enumerate(totals) if total == max(totals)]

    def play(self, player: int, text: str) -> "Match":
        move = self.rules.read_move(text)
        if self.player_to_move not in (player, None):
            raise IllegalMove("not-your-turn")
        return self.with_moves(self.record.play(move).moves)

    def with_moves(self, moves: tuple[Move, ...], ended_by: int | None = None) -> "Match":
        hand = self.hands[-1]._replace(moves=moves, ended_by=ended_by)
        return replace(self, hands=(*self.hands[:-1], hand))

    def undo(self, player: int) -> "Match":
        """Back to the last choice that the player had."""
        seat, record = self.seat_of(player), self.record
        choices = [
            index
            for index, state in enumerate(list(record.states())[:-1])
            if state.course.turn == seat and not self.plays_itself(state)
        ]
        if not choices:
            raise IllegalMove("nothing-to-undo")
        return self.with_moves(record.moves[: choices[-1]])

    def next_hand(self, deal: Deal) -> "Match":
        if self.is_over:
            raise IllegalMove("match-over")
        if self.settlement is None:
            raise IllegalMove("hand-not-over")
        if self.is_void:
            again = Hand(deal, redeals=self.hands[-1].redeals + 1)
            return replace(self, hands=(*self.hands[:-1], again))
        return replace(self, hands=(*self.hands, Hand(deal)))

    def plays_itself(self, state: State) -> bool:
        """Nobody is asked for a last card."""
        course = state.course
        return course.phase == "playing" and len(course.tricks) == self.rules.hand_size - 1
