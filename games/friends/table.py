"""A table of friends as an immutable value. The other modules hold what can happen to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from games.engine.errors import IllegalMove
from games.engine.tricks.match import Match
from games.play.match_choice import MatchChoice

MAX_MEMBERS = 12

Lineup: TypeAlias = tuple[int | None, ...]
"""The number of the member behind each player of a hand; None for a computer player."""


@dataclass(frozen=True)
class Member:
    number: int
    """Stays the same at this table, in whichever browser the member sits."""
    id: str
    name: str
    state: Literal["seated", "away", "left", "removed"] = "seated"
    """Away: the computer keeps the seat. Who has left or was removed stays in the standings."""
    ready: bool = False
    """Has asked for the next hand."""
    gone: bool = False
    """Has not had the table open for a while."""
    excused_by: int | None = None
    """The member who gave the seat to the computer."""
    missed: int = 0
    """The hands that the computer has finished for this member since."""
    points: int = 0
    hands: int = 0
    wins: int = 0

    @property
    def has_seat(self) -> bool:
        return self.state in ("seated", "away")


@dataclass(frozen=True)
class SeatRequest:
    """Somebody in another browser says that they are this member."""

    id: str
    member: int
    state: Literal["open", "declined", "replaced"] = "open"
    """Replaced: `id` is the browser that had the seat before."""


@dataclass(frozen=True)
class Saying:
    member: int
    phrase: str
    at: int


@dataclass(frozen=True)
class PastMatch:
    text: str
    """Left as text, since only a review reads it."""
    lineups: tuple[Lineup, ...]
    first_hand: int


@dataclass(frozen=True)
class Table:
    choice: MatchChoice
    members: tuple[Member, ...]
    host: int
    match: Match | None = None
    lineups: tuple[Lineup, ...] = ()
    """One for each hand of the match."""
    first_hand: int = 1
    """Hands are numbered through all matches, so that the link to a review lasts."""
    counted: int = 0
    """The number of the last hand that is in the standings."""
    earlier: tuple[PastMatch, ...] = ()
    revision: int = 0
    """Rises with every change to the match, but not when someone joins or talks."""
    last_action: str = ""
    stood_in: bool = False
    """Whether the casual player made the experts' latest moves."""
    requests: tuple[SeatRequest, ...] = ()
    talk: tuple[Saying, ...] = ()
    moved_at: int = 0
    stalled: bool = False
    """Whether the table has waited long enough for anyone to step in."""
    seen: Mapping[int, int] = field(default_factory=dict, compare=False)
    """When each member last had the table open. A change to this alone is no news."""

    def member(self, id: str) -> Member | None:
        """The member in this browser, with or without a seat."""
        return next((one for one in self.members if one.id == id), None)

    def seat_holder(self, id: str) -> Member:
        member = self.member(id)
        if member is None or not member.has_seat:
            raise IllegalMove("not-seated")
        return member

    def numbered(self, number: int | None) -> Member | None:
        return next((one for one in self.members if one.number == number), None)

    @property
    def seated(self) -> list[Member]:
        return [one for one in self.members if one.has_seat]

    @property
    def lineup(self) -> Lineup:
        return self.lineups[-1] if self.lineups else ()

    def player_of(self, member: Member) -> int | None:
        return self.lineup.index(member.number) if member.number in self.lineup else None

    @property
    def people(self) -> dict[int, Member]:
        """By player: those who play their own cards."""
        behind = enumerate(map(self.numbered, self.lineup))
        return {player: one for player, one in behind if one and one.state == "seated"}

    @property
    def strengths(self) -> list[str | None]:
        people = self.people
        return [None if at in people else self.choice.strength for at in range(len(self.lineup))]

    @property
    def is_running(self) -> bool:
        return self.match is not None and not self.match.is_over

    @property
    def hand_number(self) -> int:
        return self.first_hand + len(self.lineups) - 1

    @property
    def awaited(self) -> list[Member]:
        """Those without whom the table cannot go on."""
        if self.match is None or self.match.is_over:
            return [one for one in self.seated if one.number == self.host]
        if self.match.settlement:
            # Who sits out both this hand and the next need not ask for it.
            dealt_in = {*self.match.seating(), *self.match.seating(len(self.match.hands))}
            concerned = [one for at, one in self.people.items() if at in dealt_in]
            return [one for one in concerned or self.people.values() if not one.ready]
        return [one for at, one in self.people.items() if at == self.match.player_to_move]

    def with_member(self, member: Member, **fields: Any) -> "Table":
        members = (
            replace(one, **fields) if one.number == member.number else one for one in self.members
        )
        return replace(self, members=tuple(members))

    def with_match(self, match: Match | None) -> "Table":
        return replace(
            self, match=match, revision=self.revision + 1, last_action="", stood_in=False
        )

    def check_host(self, member: Member) -> None:
        if member.number != self.host:
            raise IllegalMove("host-only")
