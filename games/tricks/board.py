"""What the table of a trick game draws, against the computer and among friends alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.boards.catalog import TRICK_GAMES
from games.boards.pieces import Flights, Piece, face
from games.boards.tricks import layout
from games.boards.tricks.occupants import Occupant
from games.boards.tricks.summary import Summary
from games.boards.tricks.timeline import schedule
from games.engine.game import Move
from games.engine.tricks.claiming import can_claim
from games.engine.tricks.match import Match, Score
from games.engine.tricks.rules import PASS
from games.engine.tricks.settlement import is_decided, own_augen
from games.web.notices import NO_NOTICE, Notice


class SheetColumn(NamedTuple):
    occupant: Occupant
    total: int
    leads: bool


class RankedPlayer(NamedTuple):
    column: SheetColumn
    rank: int
    stake: int | None
    """In the last hand; None for who sat it out."""
    is_soloist: bool
    is_own: bool


class SheetRow(NamedTuple):
    score: Score
    main_name: str
    cells: tuple[tuple[int | None, int], ...]
    """Each player's stake, and the total after it."""
    review: str


@dataclass
class TrickBoard:
    match: Match
    me: int | None
    """The player who is looking; None for a visitor."""
    occupants: list[Occupant]
    """By player."""
    notice: Notice = NO_NOTICE
    seen: int | None = None
    """How many of the hand's moves need no showing; by default all."""
    review_of: Callable[[int], str] | None = None
    """The address of each hand's review, by its index. None for a hand outside any match."""
    occupants_by_hand: Sequence[list[Occupant]] = ()
    """Where a seat can pass to somebody else."""
    onlooker: Occupant | None = None
    """The player who is looking, for when they have no seat in this hand."""

    def __post_init__(self) -> None:
        match = self.match
        self.rules, self.record = match.rules, match.record
        self.game = TRICK_GAMES[self.rules.slug]
        self.course, self.status = self.record.state.course, self.record.status
        self.seat = match.seat_of(self.me)
        self.view = None if self.seat is None else self.rules.view(self.record.state, self.seat)
        seated = [self.occupants[player] for player in match.seating()]
        self.names = [one.name for one in seated]
        self.my_turn = self.seat is not None and self.course.turn == self.seat
        self.bidding_is_over = self.course.phase != "bidding"
        self.is_match = self.review_of is not None
        self.has_one_suit = len(self.rules.trump_suits) == 1
        moves = len(self.record.moves)
        timeline = schedule(
            self.course, self.seat, moves, moves if self.seen is None else self.seen
        )
        self.scene = layout.Scene(
            self.course, self.seat or 0, seated, timeline, self.rules.hand_size
        )

    @cached_property
    def soloist(self) -> str:
        return (
            "" if self.course.soloist is None else self.scene.occupants[self.course.soloist].label
        )

    @cached_property
    def seats(self) -> list[layout.Seat]:
        return self.scene.seats

    @property
    def own_place(self) -> layout.Seat:
        if self.seat is None and self.onlooker:
            return layout.Seat(self.onlooker, 0, False, False, False, range(0), "", 0)
        return self.seats[0]

    @cached_property
    def hand(self) -> list[Piece]:
        if self.view is None:
            return []
        return layout.hand_pieces(self.rules, self.view, self.notice.advised, self.notice.selected)

    @property
    def flights(self) -> Flights:
        return {one.key: [(one.key, "landing")] for one in self.hand if "playable" in one.marks}

    @property
    def resting_hand(self) -> list[Piece]:
        return [face(card) for card in self.view.hand] if self.view else []

    @cached_property
    def options(self) -> list[Move]:
        return self.rules.options(self.view) if self.view else []

    @property
    def bids(self) -> list[str]:
        """The suits that the player may bid now."""
        return [move[-1] for move in self.options if move != PASS]

    @property
    def was_dealt_again(self) -> bool:
        """Said until the player has answered the new cards."""
        course = self.course
        has_spoken = len(course.bids) > (course.seats if self.seat is None else self.seat)
        return bool(self.match.hands[-1].redeals) and not (has_spoken or course.tricks)

    @property
    def prompt(self) -> str:
        if self.notice.text:
            return self.notice.text
        if self.notice.selected and self.my_turn:
            return _("Tap the card again to play it.")
        if self.view is None:
            return layout.waiting_for(self.course, self.names)
        return layout.prompt(self.rules, self.view, self.names)

    @property
    def said(self) -> str:
        return layout.commentary(self.scene)

    @property
    def own_augen(self) -> int | None:
        return own_augen(self.view) if self.view and self.course.soloist is not None else None

    @property
    def can_claim(self) -> bool:
        return self.view is not None and can_claim(self.rules, self.view)

    @property
    def is_decided(self) -> bool:
        return self.view is not None and self.my_turn and is_decided(self.rules, self.view)

    @property
    def ended_by(self) -> str:
        """Who had the last tricks played out."""
        player = self.match.hands[-1].ended_by
        return "" if player is None else self.occupants[player].name

    @cached_property
    def summary(self) -> Summary | None:
        return Summary(self.record, self.scene.occupants) if self.status == "over" else None

    @property
    def own_stake(self) -> int | None:
        summary = self.summary
        return summary.settlement.stakes[self.seat] if summary and self.seat is not None else None

    @cached_property
    def columns(self) -> tuple[SheetColumn, ...]:
        totals = self.match.totals()
        return tuple(
            SheetColumn(occupant, total, total == max(totals))
            for occupant, total in zip(self.occupants, totals, strict=True)
        )

    @property
    def is_final(self) -> bool:
        return self.is_match and self.match.is_over

    @property
    def standings(self) -> list[RankedPlayer]:
        """The leader first. Until the match is over, those who sat the hand out come last."""
        settlement, rows = self.match.settlement, []
        for player, column in enumerate(self.columns):
            seat = self.match.seat_of(player)
            rank = 1 + sum(other.total > column.total for other in self.columns)
            stake = None if seat is None or settlement is None else settlement.stakes[seat]
            is_soloist = seat is not None and seat == self.course.soloist
            rows.append(RankedPlayer(column, rank, stake, is_soloist, player == self.me))
        return sorted(rows, key=lambda row: (row.stake is None and not self.is_final, row.rank))

    @property
    def sheet(self) -> tuple[SheetRow, ...]:
        review_of = self.review_of
        by_hand = self.occupants_by_hand or [self.occupants] * len(self.match.hands)
        return tuple(
            SheetRow(
                score,
                by_hand[index][score.main_player].label,
                tuple(zip(score.stakes, score.totals, strict=True)),
                review_of(index) if review_of else "",
            )
            for index, score in enumerate(self.match.sheet())
        )

    @property
    def winners(self) -> list[Occupant]:
        return [column.occupant for column in self.columns if column.leads]

    @property
    def i_lead(self) -> bool:
        return self.me in self.match.leaders()
