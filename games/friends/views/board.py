"""What the templates of a table of friends draw, for one visitor."""

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.boards.catalog import TRICK_GAMES
from games.boards.tricks.occupants import Occupant, computer, labelled, person
from games.boards.wording.players import STOOD_IN
from games.friends import playing, presence, seat_requests, talk
from games.friends.store import Stored
from games.friends.table import Lineup, Member, Table
from games.play.addresses import address, other_language
from games.tricks.board import TrickBoard
from games.tricks.forms import StartForm
from games.web.names import is_pronoun, look_alike
from games.web.notices import Notice


class MemberRow(NamedTuple):
    member: Member
    occupant: Occupant
    is_host: bool
    is_playing: bool


def occupants_of(table: Table, lineup: Lineup) -> list[Occupant]:
    """A computer player keeps its name when a latecomer replaces the one before it."""
    found = []
    for player, number in enumerate(lineup):
        if member := table.numbered(number):
            found.append(_face_of(member))
            continue
        one = computer(player - 1)
        is_taken = any(look_alike(one.name, member.name) for member in table.members)
        found.append(one._replace(name=f"{one.name} 2") if is_taken else one)
    return labelled(found)


def _face_of(member: Member) -> Occupant:
    # A table that is older than the rule against such names may still have one.
    name = f"{member.name} #{member.number}" if is_pronoun(member.name) else member.name
    face, is_seated = person(name, member.number), member.state == "seated"
    return face._replace(is_computer=not is_seated, is_gone=is_seated and member.gone)


@dataclass
class FriendsView:
    token: str
    stored: Stored
    id: str
    now: int
    notice: Notice
    shown: tuple[int, int] | None = None
    """The number of the hand and of its moves that this browser has shown."""
    muted: bool = False

    def __post_init__(self) -> None:
        self.table = table = self.stored.table
        self.game = TRICK_GAMES[table.choice.rules.slug]
        self.known = table.member(self.id)
        self.me = self.known if self.known and self.known.has_seat else None
        self.is_host = self.me is not None and self.me.number == table.host
        self.request = seat_requests.request_of(table, self.id)
        self.address = address("friends", self.token)
        self.other_address = address("friends", self.token, language=other_language())
        self.round_id = sha256(self.token.encode()).hexdigest()[:12]

    @cached_property
    def board(self) -> TrickBoard | None:
        table, match, seen = self.table, self.table.match, None
        if match is None or self.me is None:
            return None
        if self.shown:
            hand, moves = self.shown
            seen = min(moves, len(match.record.moves)) if hand == self._deal_mark else 0
        if match.hands[-1].ended_by is not None:
            seen = None
        faces = {lineup: occupants_of(table, lineup) for lineup in set(table.lineups)}
        return TrickBoard(
            match,
            table.player_of(self.me),
            faces[table.lineup],
            self.notice,
            seen,
            self._review_of,
            [faces[lineup] for lineup in table.lineups],
            labelled([_face_of(self.me)])[0],
        )

    @property
    def action(self) -> str:
        return address("friends", self.token, seen=self._seen)

    @cached_property
    def news(self) -> str:
        """Empty for a visitor who waits for nothing."""
        if not (self.me or (self.request and self.request.state == "open")):
            return ""
        due = self.now + presence.SIGN_OF_LIFE_SECONDS
        return address("friends", self.token, since=str(self.stored.news), due=due, seen=self._seen)

    @property
    def review_address(self) -> str:
        match = self.table.match
        return self._review_of(len(match.hands) - 1) if match and not match.is_void else ""

    @cached_property
    def title(self) -> str:
        """Calls the player whenever the table waits for them."""
        table = self.table
        if self.asked:
            return _("Someone is asking for a seat!")
        if self.me not in table.awaited or (table.match is None and not table.seated[1:]):
            return ""
        return _("Your turn!") if self.board and self.board.my_turn else _("The table is waiting!")

    @property
    def is_awaited(self) -> bool:
        return self.me in self.table.awaited

    @cached_property
    def overdue(self) -> list[Member]:
        """A host may take their time to gather people, as long as they are there."""
        late = presence.overdue(self.table) if self.me else []
        return [one for one in late if one != self.me and (self.table.match or one.gone)]

    @cached_property
    def asked(self) -> list[tuple[str, Member | None]]:
        """The requests for a seat that this member may answer."""
        requests = seat_requests.to_be_answered_by(self.table, self.me) if self.me else []
        return [(seat_requests.ticket(one), self.table.numbered(one.member)) for one in requests]

    @property
    def inviter(self) -> str:
        """The host's name, for somebody who is new to the table."""
        host = self.table.numbered(self.table.host)
        return host.name if host and host.has_seat and not self.known else ""

    @property
    def asks_all(self) -> bool:
        return self.request is not None and seat_requests.is_for_all(self.table, self.request)

    @property
    def takeovers(self) -> list[tuple[str, str, int]]:
        """Who has taken whose column of the score sheet, and with which hand."""
        table = self.table
        return [
            (occupants_of(table, new)[player].name, occupants_of(table, old)[player].name, hand)
            for hand, (old, new) in enumerate(pairwise(table.lineups), 2)
            for player in range(len(new))
            if old[player] != new[player]
        ]

    @property
    def while_away(self) -> str:
        if self.me is None or self.me.state != "away":
            return ""
        other, missed = self.table.numbered(self.me.excused_by), self.me.missed
        words = _("The computer is keeping your seat.")
        if other and other != self.me:
            words = _("%(name)s has had the computer keep your seat.") % {"name": other.name}
        since = ngettext(
            "It has finished one hand for you.", "It has finished %(count)s hands for you.", missed
        )
        return f"{words} {since % {'count': missed}}" if missed else words

    @property
    def remark(self) -> str:
        """What stands before the prompt."""
        board, table = self.board, self.table
        if table.stood_in:
            return str(STOOD_IN)
        if self.me is None or board is None or board.seat is not None:
            return ""
        if board.me is not None:
            return "" if board.summary else _("You sit this hand out.")
        lineup = playing.next_lineup(table)
        if self.me.number not in lineup or len(table.lineups) >= board.match.length:
            return _("You play from the next match on.")
        before = board.occupants[lineup.index(self.me.number)].name
        return _("From the next hand on, you have %(name)s’s seat and points.") % {"name": before}

    @property
    def said(self) -> list[tuple[Member | None, str, int]]:
        """Who, what, and how many seconds ago."""
        return [
            (self.table.numbered(one.member), str(talk.PHRASES[one.phrase]), self.now - one.at)
            for one in talk.audible(self.table, self.now)
            if self.me and not self.muted
        ]

    @property
    def members(self) -> tuple[MemberRow, ...]:
        """In the order of the standings."""
        table = self.table
        listed = (one for one in table.members if one.has_seat or one.hands)
        return tuple(
            MemberRow(
                replace(one, id="", ready=False),
                _face_of(one)._replace(is_computer=one.state == "away"),
                is_host=one.number == table.host,
                is_playing=table.is_running and one.number in table.lineup,
            )
            for one in sorted(listed, key=lambda one: (-one.points, one.number))
        )

    @cached_property
    def start(self) -> StartForm:
        """Before the first match, the seats follow the people who have come."""
        choice, people = self.table.choice, len(presence.attending(self.table, self.now))
        least = playing.least_seats(people)
        is_first = self.table.match is None and people > 1
        seats = least if is_first else max(least, choice.rules.seats)
        return StartForm(replace(choice, rules=replace(choice.rules, seats=seats)), least)

    def _review_of(self, index: int) -> str:
        return address("friends-review", self.token, self.table.first_hand + index)

    @property
    def _deal_mark(self) -> int:
        """Differs from deal to deal, also when a void hand is dealt again."""
        redeals = self.table.match.hands[-1].redeals if self.table.match else 0
        return self.table.hand_number * 100 + redeals % 100

    @property
    def _seen(self) -> str:
        match = self.table.match
        return f"{self._deal_mark}.{len(match.record.moves)}" if match and self.me else ""
