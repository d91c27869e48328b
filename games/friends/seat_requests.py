"""Getting one's seat back in another browser. A name alone never gives it: someone must agree."""

from dataclasses import replace

from games.engine.errors import IllegalMove
from games.friends.table import Member, SeatRequest, Table
from games.web.names import look_alike

_MOST_REQUESTS = 12


def request_of(table: Table, id: str) -> SeatRequest | None:
    return next((one for one in table.requests if one.id == id), None)


def ask(table: Table, id: str, name: str) -> Table:
    """Only the latest request for a seat stands, so that it is clear which one is answered."""
    member = next((one for one in table.seated if look_alike(one.name, name)), None)
    if member is None:
        raise IllegalMove("no-such-member", text=name)
    if any(one.id == id for one in table.seated):
        return table
    others = [
        replace(one, state="declined")
        if (one.member, one.state) == (member.number, "open")
        else one
        for one in table.requests
        if one.id != id
    ]
    return replace(table, requests=(*others, SeatRequest(id, member.number))[-_MOST_REQUESTS:])


def to_be_answered_by(table: Table, me: Member) -> list[SeatRequest]:
    """The host answers, and for the host anyone else. Members may answer for themselves too."""
    return [
        one
        for one in table.requests
        if one.state == "open"
        and (table.host in (me.number, one.member) or me.number == one.member)
    ]


def ticket(request: SeatRequest) -> str:
    """Names a request in a form, without giving the asker's id away."""
    return f"{request.member}-{request.id[:6]}"


def answer(table: Table, me: Member, asked: str, *, agreed: bool) -> Table:
    request = next((one for one in to_be_answered_by(table, me) if ticket(one) == asked), None)
    member = table.numbered(request.member) if request else None
    if request is None or member is None:
        raise IllegalMove("no-request")
    others = [one for one in table.requests if one != request]
    if not agreed:
        return replace(table, requests=(*others, replace(request, state="declined")))
    if former_self := table.member(request.id):
        table = table.with_member(former_self, id="")
    table = replace(table, requests=(*others, SeatRequest(member.id, member.number, "replaced")))
    return table.with_member(member, id=request.id)
