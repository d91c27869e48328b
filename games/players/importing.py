"""Adds an exported file to what a player has stored: all of it, or nothing.

The file first becomes a player of its own, in small writes that hold nobody up. One short write
then merges the two, as pairing does. What a failure leaves behind expires with its session.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from django.db import Error
from django.http import HttpRequest

from games.engine.errors import BadInput
from games.players import rates
from games.players.parts import exported_parts
from games.players.sessions.access import change_player, row_of, update_player
from games.players.sessions.backend import SessionStore
from games.players.sessions.merging import Merged, merged
from games.players.sessions.player import Player, player_id
from games.players.storage.swapping import Change
from games.players.transfer import Backup, read_backup

_BATCH = 500
# SQLite has no queue for writers: one that waits gets in only if it finds the lock free.
_PAUSE_SECONDS = 0.03


class Imported(NamedTuple):
    session: Merged
    news: dict[str, int]
    """By the name of the part."""


def import_backup(request: HttpRequest, content: bytes) -> Imported:
    rates.spend(request, rates.IMPORTS)
    row, backup = row_of(request), read_backup(content)
    if row.own.is_new:
        update_player(request, lambda player: player)
    news: dict[str, int] = {}

    def take_over(player: str) -> None:
        for part in exported_parts():
            before = part.rows(player).count()
            news[part.name] = part.merge(source, player)
            if part.rows(player).count() > max(before, part.most):
                raise BadInput("file-too-many", limit=part.most)

    def change(player: Player) -> Change[Player, Merged]:
        if row.holder.is_new:
            raise BadInput("deleted-meanwhile")
        both = merged(player, backup.player)
        return Change(both.player, both, lambda: take_over(player.id))

    with _as_player(backup) as source:
        return Imported(change_player(request, change), news)


@contextmanager
def _as_player(backup: Backup) -> Iterator[str]:
    session = SessionStore()
    session.swap(backup.player.dump(), tentative=True)
    id = player_id(session.lasting_key)
    try:
        for part, entries in backup.entries.items():
            for start in range(0, len(entries), _BATCH):
                time.sleep(_PAUSE_SECONDS if start else 0)
                rows = (part.new_row(id, one) for one in entries[start : start + _BATCH])
                part.model._default_manager.bulk_create(rows, ignore_conflicts=True)
        yield id
    finally:
        with suppress(Error):
            for part in backup.entries:
                part.erase(id)
            session.delete()
