"""Coming to a table and leaving it, and who is its host."""

from dataclasses import replace

from games.engine.errors import IllegalMove
from games.friends.presence import STALLED_SECONDS, overdue
from games.friends.table import MAX_MEMBERS, Member, Table
from games.web.names import look_alike

_MOST_FORMER_MEMBERS = 24


def join(table: Table, id: str, name: str) -> Table:
    """Who has sat here before gets their line in the standings back."""
    known = table.member(id)
    if known and known.has_seat:
        return table
    if any(look_alike(one.name, name) for one in table.seated):
        raise IllegalMove("name-taken", text=name)
    if any(one.hands and one != known and look_alike(one.name, name) for one in table.members):
        raise IllegalMove("name-in-standings", text=name)
    if len(table.seated) >= MAX_MEMBERS:
        raise IllegalMove("table-full", limit=MAX_MEMBERS)
    for one in table.members:
        if one is not known and look_alike(one.name, name):
            table = table.with_member(one, name=f"{one.name[:15]} #{one.number}")
    table = replace(table, requests=tuple(one for one in table.requests if one.id != id))
    if known:
        return _hosted(table.with_member(known, name=name, state="seated", ready=False))
    former = [one for one in table.members if not one.has_seat][:-_MOST_FORMER_MEMBERS]
    number = max(one.number for one in table.members) + 1
    members = (*(one for one in table.members if one not in former), Member(number, id, name))
    return _hosted(replace(table, members=members))


def leave(table: Table, me: Member) -> Table:
    """The computer plays on with a player's cards, until a latecomer takes over."""
    return _hosted(table.with_member(me, state="left"))


def erase(table: Table, id: str) -> Table:
    """Leaves neither the name nor the id."""
    table = replace(table, requests=tuple(one for one in table.requests if one.id != id))
    if member := table.member(id):
        table = leave(table, member).with_member(member, id="", name=f"#{member.number}")
    return table


def merge(table: Table, source: str, target: str) -> Table:
    """When two players turn out to be one. Of two seats at one table, only one stays theirs."""
    member, other = table.member(source), table.member(target)
    if member and other and member.has_seat and not other.has_seat:
        table, other = table.with_member(other, id=""), None
    table = replace(table, requests=tuple(one for one in table.requests if one.id != source))
    return table.with_member(member, id="" if other else target) if member else table


def come_back(table: Table, me: Member) -> Table:
    return _hosted(table.with_member(me, state="seated", excused_by=None, missed=0))


def excuse(table: Table, me: Member, absent: Member | None) -> Table:
    """Has the computer keep a seat. The host may always; anyone may once the table waits."""
    if absent is None or absent.state != "seated":
        return table
    if absent != me and absent not in overdue(table):
        table.check_host(me)
    return _hosted(table.with_member(absent, state="away", excused_by=me.number, missed=0))


def remove(table: Table, me: Member, other: Member | None) -> Table:
    table.check_host(me)
    return _hosted(table.with_member(other, state="removed")) if other else table


def take_over_as_host(table: Table, me: Member) -> Table:
    host = table.numbered(table.host)
    if host and host != me and not (host.gone or table.stalled):
        raise IllegalMove("host-active", limit=STALLED_SECONDS)
    return replace(come_back(table, me), host=me.number)


def _hosted(table: Table) -> Table:
    seated = [one for one in table.members if one.state == "seated"]
    if not seated or any(one.number == table.host for one in seated):
        return table
    return replace(table, host=min(seated, key=lambda one: one.gone).number)
