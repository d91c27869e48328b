"""What the table of a trick game draws, against the computer and among friends alike."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.boards.pieces import Piece, face
from games.boards.tricks import layout
from games.boards.tricks.summary import Summary
from games.boards.tricks.timeline import schedule
from games.catalog import TRICK_GAMES
from games.engine.tricks.match import Match
from games.engine.tricks.rules import PASS
from games.engine.tricks.settlement import is_decided, own_augen
from games.views.notices import NO_NOTICE, Notice


class SheetColumn(NamedTuple):
    name: str
    total: int
    leads: bool


@dataclass
class TrickBoard:
    match: Match
    me: int | None
    """The player who is looking; None for a visitor."""
    player_names: list[str]
    notice: Notice = NO_NOTICE
    seen: int | None = None
    """How many of the hand's moves need no showing; by default all."""

    def __post_init__(self) -> None:
        match = self.match
        self.rules, self.record = match.rules, match.record
        self.game = TRICK_GAMES[self.rules.slug]
        self.course, self.status = self.record.state.course, self.record.status
        self.seat = match.seat_of(self.me)
        self.view = None if self.seat is None else self.rules.view(self.record.state, self.seat)
        self.names = [self.player_names[player] for player in match.seating()]
        self.my_turn = self.seat is not None and self.course.turn == self.seat
        moves = len(self.record.moves)
        timeline = schedule(
            self.course, self.seat, moves, moves if self.seen is None else self.seen
        )
        self.scene = layout.Scene(self.course, self.seat or 0, self.names, timeline)

    @property
    def soloist(self) -> str:
        return "" if self.course.soloist is None else self.names[self.course.soloist]

    @property
    def hand(self) -> list[Piece]:
        if self.view is None:
            return []
        return layout.hand_pieces(self.rules, self.view, self.notice.advised, self.notice.selected)

    @property
    def resting_hand(self) -> list[Piece]:
        return [face(card) for card in self.view.hand] if self.view else []

    @property
    def bids(self) -> list[str]:
        """The suits that the player may bid now."""
        options = self.rules.options(self.view) if self.view else []
        return [move[-1] for move in options if move != PASS]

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
    def last_trick_is_unread(self) -> bool:
        """Someone else has led, and the player has not answered yet."""
        played = self.course.trick.plays(self.course.seats)
        return bool(self.scene.last_trick) and all(seat != self.seat for seat, _ in played)

    @property
    def is_decided(self) -> bool:
        return self.view is not None and self.my_turn and is_decided(self.rules, self.view)

    @cached_property
    def summary(self) -> Summary | None:
        return Summary(self.record, self.names) if self.status == "over" else None

    @property
    def own_stake(self) -> int | None:
        summary = self.summary
        return summary.settlement.stakes[self.seat] if summary and self.seat is not None else None

    @cached_property
    def columns(self) -> tuple[SheetColumn, ...]:
        totals = self.match.totals()
        return tuple(
            SheetColumn(name, total, total == max(totals))
            for name, total in zip(self.player_names, totals, strict=True)
        )

    @property
    def sheet(self) -> tuple[tuple[int | None, ...], ...]:
        return tuple(map(tuple, self.match.sheet()))

    @property
    def winners(self) -> str:
        return ", ".join(column.name for column in self.columns if column.leads)

    @property
    def i_won(self) -> bool:
        return self.me in self.match.leaders()
