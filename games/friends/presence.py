"""Who has the table open, and when the others may stop waiting."""

from dataclasses import replace

from games.friends.table import Member, Table

SIGN_OF_LIFE_SECONDS = 12
"""How often a page that polls is noted."""
GONE_SECONDS = 40
STALLED_SECONDS = 60
_SAME_EVENING_SECONDS = 3600


def noticing(table: Table, id: str, now: int) -> Table:
    """The table as it is found by a request from this browser."""
    seen, member = dict(table.seen), table.member(id)
    if member and now - seen.get(member.number, 0) >= SIGN_OF_LIFE_SECONDS:
        seen[member.number] = now
    members = tuple(
        one if one.gone == gone else replace(one, gone=gone)
        for one in table.members
        for gone in [now - seen.get(one.number, 0) >= GONE_SECONDS]
    )
    stalled = now - table.moved_at >= STALLED_SECONDS
    return replace(table, members=members, seen=seen, stalled=stalled)


def attending(table: Table, now: int) -> list[Member]:
    """Those whom a new match deals in. Who is not here tonight joins later, like a latecomer."""
    since = now - _SAME_EVENING_SECONDS
    return [one for one in table.seated if table.seen.get(one.number, 0) > since]


def overdue(table: Table) -> list[Member]:
    """Those whom the table has waited for in vain."""
    return [one for one in table.awaited if one.gone or table.stalled]
