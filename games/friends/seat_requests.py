"""Getting one's seat back in another browser. A name alone never gives it: someone must agree."""

from dataclasses import replace

from games.engine.errors import IllegalMove
from games.friends import seating
from games.friends.table import Member, SeatRequest, Table
from games.web.names import look_alike

_MOST_REQUESTS = 12


def request_of(table: Table, id: str) -> SeatRequest | None:
    return next((one for one in table.requests if one.id == id), None)


def ask(table: Table, id: str, name: str) -> Table:
    """Only the latest request for a seat stands, so that it is clear which one is answered."""
    listed = (one for one in table.members if one.has_seat or one.hands)
    member = next((one for one in listed if look_alike(one.name, name)), None)
    if member is None:
        raise IllegalMove("no-such-member", text=name)
    if any(one.id == id for one in table.seated):
        return table
    if not table.seated:
        # Nobody is left who could agree, or lose anything by it.
        return _given(table, member, id)
    others = [
        replace(one, state="declined")
        if (one.member, one.state) == (member.number, "open")
        else one
        for one in table.requests
        if one.id != id
    ]
    return replace(table, requests=(*others, SeatRequest(id, member.number))[-_MOST_REQUESTS:])


def to_be_answered_by(table: Table, me: Member) -> list[SeatRequest]:
    return [
        one
        for one in table.requests
        if one.state == "open" and (me.number in (table.host, one.member) or is_for_all(table, one))
    ]


def is_for_all(table: Table, request: SeatRequest) -> bool:
    """Whether any member may answer, since the host cannot."""
    host = table.numbered(table.host)
    return host is None or host.gone or host.number == request.member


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
    table = replace(table, requests=(*others, SeatRequest(member.id, member.number, "replaced")))
    return _given(table, member, request.id)


def _given(table: Table, member: Member, id: str) -> Table:
    if former_self := table.member(id):
        table = table.with_member(former_self, id="")
    return seating.join(table.with_member(member, id=id), id, member.name)
