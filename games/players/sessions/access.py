"""Reads and changes the player behind a request.

A paired browser's own session only points to a shared one, whose key no browser is ever sent.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from django.http import HttpRequest
from django.utils import timezone

from games.players.sessions.backend import SessionStore
from games.players.sessions.player import VERSION, Player, player_id
from games.players.storage.counters import address_of, count
from games.players.storage.swapping import Change, change_row

T = TypeVar("T")

NEW_SESSIONS = {60: 300, 3600: 1500}
"""How many one network address may begin in so many seconds."""


class PlayerRow:
    """The player that one browser's session holds, or points to."""

    def __init__(self, own: SessionStore) -> None:
        self.own = self.holder = own
        self.tentative = False

    def read(self) -> Player:
        if key := self.own.get("shared"):
            if self.holder.session_key != key:
                self.holder = SessionStore(key)
            player = _player_in(self.holder)
            if any(device.key == self.own.session_key for device in player.devices):
                return player
            # This device has been removed, and begins anew.
            self.holder = self.own
            return Player(player_id(self.own.lasting_key))
        self.holder = self.own
        return _player_in(self.own)

    def replace(self, value: Player) -> bool:
        if not self.holder.swap(value.dump(), tentative=self.tentative):
            return False
        if self.holder is not self.own and self.own.get("day") != str(timezone.localdate()):
            # Renews the pointer and its cookie, once a day.
            self.own.swap(pointer_to(self.holder.lasting_key))
        return True


def pointer_to(shared_key: str) -> dict[str, Any]:
    return {"version": VERSION, "shared": shared_key, "day": str(timezone.localdate())}


def _player_in(session: SessionStore) -> Player:
    return Player.load(player_id(session.lasting_key), dict(session.items()))


def row_of(request: HttpRequest) -> PlayerRow:
    """One for the request, so that a shared session is read once."""
    row = PlayerRow(cast(SessionStore, request.session))
    return cast(PlayerRow, vars(request).setdefault("player_row", row))


def player_of(request: HttpRequest) -> Player:
    return row_of(request).read()


def change_player(
    request: HttpRequest, change: Callable[[Player], Change[Player, T]], *, tentative: bool = False
) -> T:
    """Every write renews the session for a year. If a `tentative` one is the first, for days."""
    row = row_of(request)
    row.tentative = tentative
    if row.own.is_new:
        for seconds, allowed in NEW_SESSIONS.items():
            count("too-many-newcomers", seconds, address_of(request), allowed)
    return change_row(row, change)


def update_player(request: HttpRequest, update: Callable[[Player], Player]) -> None:
    change_player(request, lambda player: Change(update(player), None))


def forget_player(request: HttpRequest) -> None:
    """On every device."""
    row = row_of(request)
    for device in row.read().devices:
        row.own.delete(device.key)
    row.holder.delete()
    row.own.flush()
