"""What a request may do at a table of friends. Who asks comes from the session alone."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from django.http import HttpRequest

from games.engine.errors import IllegalMove, Refusal
from games.engine.patience.round import REDO, RESTART, UNDO
from games.engine.tricks.rules import TrickRules
from games.play import rates
from games.play.computers import finish_decided, take_turns
from games.play.matches import FINISH, NEXT
from games.play.revisions import Posted, fingerprint
from games.sessions.access import keep_player, player_of
from games.tables import store
from games.tables.names import read_name
from games.tables.store import Stored
from games.tables.table import Member, Table

CHORES = ("leave", "return", "host", "deal")


def open_table(request: HttpRequest, rules: TrickRules, typed_name: str) -> str:
    name = read_name(typed_name)
    rates.spend(request, rates.TABLES)
    me = keep_player(request).id
    return store.create(Table(rules, (Member(me, name),), host=me))


def join(request: HttpRequest, token: str, typed_name: str) -> Stored:
    name = read_name(typed_name)
    store.read(token)
    me = keep_player(request).id
    return store.change(token, lambda stored: stored.table.joined_by(me, name))


def start(
    request: HttpRequest, token: str, rules: TrickRules, strength: str, rounds: int
) -> Stored:
    def change(stored: Stored, me: str) -> Table:
        return _as_host(stored.table, me).rejoined_by(me).started(rules, strength, rounds)

    return _as_member(request, token, change)


def act(request: HttpRequest, token: str, posted: Posted, action: str) -> Stored:
    word = action.strip().lower()

    def change(stored: Stored, me: str) -> Table:
        table = stored.table
        # Two members may send the same move; only its sender's repeat is a duplicate.
        sent = f"{table.player_of(me)}-{action}"
        posted.check(table.revision, table.last_action, sent)
        if word in (UNDO, REDO, RESTART):
            raise IllegalMove("no-undo")
        if word == NEXT:
            return table.ready_for_next(me)
        after = _finished(table, me) if word == FINISH else table.played_by(me, action)
        return replace(after, last_action=fingerprint(sent))

    return _as_member(request, token, change)


def do_chore(request: HttpRequest, token: str, chore: str) -> Stored:
    def change(stored: Stored, me: str) -> Table:
        table = stored.table
        match chore:
            case "leave":
                return table.left_by(me)
            case "return":
                return table.rejoined_by(me)
            case "host":
                return table.hosted_by(me, stored.idle_seconds)
        return _as_host(table, me).dealt()

    return _as_member(request, token, change)


def stand_down(request: HttpRequest, token: str, name: str) -> Stored:
    """The host hands a player's seat to the computer, or frees a seat before the match."""

    def change(stored: Stored, me: str) -> Table:
        table = _as_host(stored.table, me)
        absent = next((one for one in table.members if one.name == name), None)
        return table.left_by(absent.id) if absent else table

    return _as_member(request, token, change)


def vanish(request: HttpRequest) -> None:
    """Leaves every table, and leaves no name there."""
    for token in store.tokens_with(player_of(request).id):
        with suppress(Refusal):
            _as_member(request, token, lambda stored, me: stored.table.forgetting(me))


def _as_member(
    request: HttpRequest, token: str, function: Callable[[Stored, str], Table]
) -> Stored:
    """The computer players move within the same write, so they move once however many watch."""
    me = player_of(request).id

    def change(stored: Stored) -> Table:
        if stored.table.member(me) is None:
            raise IllegalMove("not-seated")
        table = function(stored, me)
        if table.match is None:
            return table
        match = take_turns(request, table.match, table.strengths).match
        if table.revision != stored.table.revision:
            return replace(table, match=match)
        return table if match == table.match else table.with_match(match)

    return store.change(token, change)


def _as_host(table: Table, me: str) -> Table:
    if me != table.host:
        raise IllegalMove("host-only")
    return table


def _finished(table: Table, me: str) -> Table:
    match = table.match
    seat = match.seat_of(table.player_of(me)) if match else None
    if match is None or seat is None:
        raise IllegalMove("not-playing")
    return table.with_match(finish_decided(match, seat))
