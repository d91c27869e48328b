"""Keeps each table as one row."""

import secrets
from datetime import UTC, timedelta
from typing import NamedTuple

from django.utils import timezone

from games.engine.errors import Refusal
from games.friends.formats import dump, load
from games.friends.table import Table
from games.models import FriendsTable
from games.players.storage import sql

TABLE_LIFETIME = timedelta(days=365)

_NEWS = "SELECT revision FROM games_friendstable WHERE token = %s"
_READ = "SELECT data, revision, changed FROM games_friendstable WHERE token = %s AND changed >= %s"
_REPLACE = (
    "UPDATE games_friendstable SET data = %s, revision = %s, changed = %s"
    " WHERE token = %s AND data = %s AND revision = %s"
)


class Stored(NamedTuple):
    table: Table
    news: int
    """Rises with every change that shows, so that a watcher can ask whether there is any."""


class TableRow:
    def __init__(self, token: str) -> None:
        self._token = token

    def read(self) -> Table:
        row = sql.one_row(_READ, self._token, timezone.now() - TABLE_LIFETIME)
        if row is None:
            raise Refusal("no-table")
        self._text, news, changed = row
        # SQLite gives UTC without saying so.
        written = changed.replace(tzinfo=changed.tzinfo or UTC).timestamp()
        self.stored = Stored(load(self._text, int(written)), news)
        return self.stored.table

    def replace(self, value: Table) -> bool:
        before, news = self.stored
        if value == before and value.seen == before.seen:
            return True
        self.stored = Stored(value, news + (value != before))
        values = dump(value), self.stored.news, timezone.now(), self._token, self._text, news
        return sql.changes_a_row(_REPLACE, *values)


def create(table: Table) -> str:
    return FriendsTable.objects.create(token=secrets.token_urlsafe(16), data=dump(table)).token


def read(token: str) -> Stored:
    row = TableRow(token)
    row.read()
    return row.stored


def news_of(token: str) -> int | None:
    row = sql.one_row(_NEWS, token)
    return int(row[0]) if row else None


def tokens_with(player_id: str) -> list[str]:
    return list(FriendsTable.objects.filter(data__contains=player_id).values_list("pk", flat=True))
