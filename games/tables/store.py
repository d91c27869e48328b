"""Keeps each table as one versioned record, changed by compare-and-swap."""

import json
import secrets
from collections.abc import Callable
from datetime import UTC, timedelta
from typing import Any, NamedTuple

from django.db import OperationalError
from django.utils import timezone

from games.catalog import TRICK_GAMES
from games.engine.errors import Refusal
from games.engine.tricks.match import Hand, Match
from games.models import FriendsTable
from games.sessions import sql
from games.sessions.player import NewerFormat
from games.tables.table import Member, Table

VERSION = 1
TABLE_LIFETIME = timedelta(days=30)
_MAX_TRIES = 50
_VERSION = "SELECT revision FROM games_friendstable WHERE token = %s"
_READ = "SELECT data, revision, changed FROM games_friendstable WHERE token = %s AND changed >= %s"
_REPLACE = (
    "UPDATE games_friendstable SET data = %s, revision = revision + 1, changed = %s"
    " WHERE token = %s AND revision = %s"
)


class Stored(NamedTuple):
    table: Table
    version: int
    """Rises with every change, so that a watcher can ask whether there is news."""
    idle_seconds: float = 0


def create(table: Table) -> str:
    return FriendsTable.objects.create(token=secrets.token_urlsafe(16), data=dump(table)).token


def version_of(token: str) -> int | None:
    row = sql.one_row(_VERSION, token)
    return int(row[0]) if row else None


def tokens_with(member_id: str) -> list[str]:
    return list(FriendsTable.objects.filter(data__contains=member_id).values_list("pk", flat=True))


def read(token: str) -> Stored:
    now = timezone.now()
    row = sql.one_row(_READ, token, now - TABLE_LIFETIME)
    if row is None:
        raise Refusal("no-table", days=TABLE_LIFETIME.days)
    text, version, changed = row
    # SQLite gives UTC without saying so.
    idle = now - changed.replace(tzinfo=changed.tzinfo or UTC)
    return Stored(load(text), version, idle.total_seconds())


def change(token: str, function: Callable[[Stored], Table]) -> Stored:
    """`function` runs again on the newer table if someone else wrote first."""
    for _ in range(_MAX_TRIES):
        stored = read(token)
        table = function(stored)
        if table == stored.table:
            return stored
        if sql.changes_a_row(_REPLACE, dump(table), timezone.now(), token, stored.version):
            return Stored(table, stored.version + 1)
    raise OperationalError("The table kept changing under this request.")


def dump(table: Table) -> str:
    rules, match = table.rules, table.match
    data: dict[str, Any] = {
        "version": VERSION,
        "rules": [rules.slug, rules.variant, rules.seats],
        "members": [member._asdict() for member in table.members],
        "host": table.host,
        "strength": table.strength,
        "playing": table.playing,
        "revision": table.revision,
        "last_action": table.last_action,
    }
    if match:
        hands = [[" ".join(_cards(hand)), " ".join(hand.moves)] for hand in match.hands]
        data["match"] = {"players": match.players, "length": match.length, "hands": hands}
    return json.dumps(data, separators=(",", ":"))


def load(text: str) -> Table:
    data = json.loads(text)
    if data["version"] > VERSION:
        raise NewerFormat
    slug, variant, seats = data["rules"]
    rules, match = TRICK_GAMES[slug].rules(variant, seats), None
    if kept := data.get("match"):
        hands = (Hand(tuple(deck.split()), tuple(moves.split())) for deck, moves in kept["hands"])
        match = Match(rules, kept["players"], kept["length"], tuple(hands))
    members = tuple(Member(**member) for member in data["members"])
    rest = (data["playing"], data["revision"], data["last_action"])
    return Table(rules, members, data["host"], data["strength"], match, *rest)


def _cards(hand: Hand) -> tuple[str, ...]:
    assert not isinstance(hand.deal, int)
    return hand.deal
