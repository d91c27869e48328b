"""What a request may do at a table of friends. Who asks comes from the session alone."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.db import Error
from django.http import HttpRequest

from games.engine.actions import Action, Word
from games.friends import playing, seat_requests, seating, store
from games.friends.presence import noticing
from games.friends.store import Stored, TableRow
from games.friends.table import Member, Table
from games.play.computers import Computers
from games.play.match_choice import MatchChoice
from games.play.revisions import Posted, fingerprint
from games.players import rates
from games.players.sessions.access import player_of, update_player
from games.players.statistics.counting import count_among_friends
from games.players.storage.swapping import Change, change_row
from games.web.names import read_name


def open_table(request: HttpRequest, choice: MatchChoice, typed_name: str) -> str:
    host, now = Member(1, player_of(request).id, read_name(typed_name)), int(time.time())
    rates.spend(request, rates.TABLES)
    token = store.create(Table(choice, (host,), host.number, moved_at=now, seen={1: now}))
    update_player(request, lambda player: player.with_table(token))
    return token


class Writer:
    """Changes one table on behalf of one player."""

    def __init__(self, token: str, id: str) -> None:
        self.token, self.id, self.now = token, id, int(time.time())
        self._computers = Computers(numbered=False)
        self.dealer = self._computers.dealer

    def change(self, function: Callable[[Table], Table]) -> Stored:
        """The computer players' moves go into the same write, so they move once for all."""

        def change(before: Table) -> Change[Table, None]:
            table = function(noticing(before, self.id, self.now))
            table = self._played_on(playing.dealt_if_ready(table, self.dealer), before.revision)
            if table.revision != before.revision or table.host != before.host:
                table = replace(table, moved_at=self.now, stalled=False)
            table, count = noticing(playing.counted(table), self.id, self.now), None
            if table.match and table.counted != before.counted:
                people = {player: one.id for player, one in table.people.items()}
                count = partial(count_among_friends, people, table.match)
            return Change(table, None, count)

        row = TableRow(self.token)
        self._computers.during(lambda: change_row(row, change))
        return row.stored

    def _played_on(self, table: Table, revision_before: int) -> Table:
        match = table.match and self._computers.play_on(table.match, table.strengths)
        if match == table.match:
            return table
        if table.revision == revision_before:
            table = table.with_match(match)
        return replace(table, match=match, stood_in=self._computers.stood_in)


class Visit(Writer):
    """One request at one table."""

    def __init__(self, request: HttpRequest, token: str) -> None:
        super().__init__(token, player_of(request).id)
        self.request = request

    def look(self) -> Stored:
        """Notes that a member is here. The table shows even if that cannot be written."""

        def change(table: Table) -> Change[Table, None]:
            is_known = table.member(self.id) or seat_requests.request_of(table, self.id)
            return Change(noticing(table, self.id, self.now) if is_known else table, None)

        with suppress(Error):
            change_row(row := TableRow(self.token), change)
            member = row.stored.table.member(self.id)
            if member and member.has_seat and self.token not in player_of(self.request).tables:
                self._remember()
            return row.stored
        return store.read(self.token)

    def join(self, typed_name: str) -> Stored:
        stored = self.change(partial(seating.join, id=self.id, name=read_name(typed_name)))
        self._remember()
        return stored

    def ask_for_seat(self, typed_name: str) -> Stored:
        stored = self.change(partial(seat_requests.ask, id=self.id, name=read_name(typed_name)))
        self._remember()
        return stored

    def start(self, choice: MatchChoice | None = None) -> Stored:
        """Without a choice, the running match is begun again."""

        def change(table: Table, me: Member) -> Table:
            table.check_host(me)
            table = seating.come_back(table if choice else playing.end(table), me)
            return playing.start(table, choice or table.choice, self.dealer, self.now)

        return self.as_member(change)

    def act(self, posted: Posted, action: Action) -> Stored:
        def change(table: Table, me: Member) -> Table:
            # Two members may send the same move; only its sender's repeat is a duplicate.
            sent = f"{table.player_of(me)}-{action.text}"
            posted.check(table.revision, table.last_action, sent)
            after = playing.act(table, me, action, self.dealer)
            return (
                after if action.word == Word.NEXT else replace(after, last_action=fingerprint(sent))
            )

        stored = self.as_member(change)
        if action.word == Word.NEXT:
            self._remember()
        return stored

    def as_member(self, function: Callable[[Table, Member], Table]) -> Stored:
        return self.change(lambda table: function(table, table.seat_holder(self.id)))

    def _remember(self) -> None:
        """This also renews the session, which moves at a table of friends do not touch."""
        update_player(self.request, lambda player: player.with_table(self.token))
