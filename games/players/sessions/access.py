"""Reads and changes the player behind a request.

A player lives in one session for life. Further browsers have sessions that only point to it, and
once there are any, it lets in only those on its list of devices.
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
        key = self.own.get("shared")
        if not key:
            self.holder = self.own
        elif self.holder.session_key != key:
            self.holder = SessionStore(key)
        player = Player.load(player_id(self.holder.lasting_key), dict(self.holder.items()))
        if (key or player.devices) and all(one.key != self.key for one in player.devices):
            # This browser has been removed. Its key may be the player's own, so it gets another.
            self.own.drop_key()
            return self.read()
        return player

    @property
    def key(self) -> str:
        """This browser's."""
        return self.own.lasting_key

    def replace(self, value: Player) -> bool:
        if not self.holder.swap(value.dump(), tentative=self.tentative):
            return False
        if self.holder is not self.own and self.own.get("day") != str(timezone.localdate()):
            # Renews the pointer and its cookie, once a day.
            self.own.swap(pointer_to(self.holder.lasting_key))
        return True


def pointer_to(shared_key: str) -> dict[str, Any]:
    return {"version": VERSION, "shared": shared_key, "day": str(timezone.localdate())}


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


def update_player(
    request: HttpRequest, update: Callable[[Player], Player], *, tentative: bool = False
) -> None:
    change_player(request, lambda player: Change(update(player), None), tentative=tentative)


def store_for_player(request: HttpRequest, store: Callable[[str], object]) -> None:
    """Calls `store` with the player's id. The session is written too: their rows expire with it."""
    change_player(request, lambda player: Change(player, None, lambda: store(player.id)))


def forget_player(request: HttpRequest) -> str:
    """On every device. Returns the id that the player had."""
    row = PlayerRow(SessionStore(row_of(request).key))
    player = row.read()
    for key in (row.holder.lasting_key, *(one.key for one in player.devices)):
        row.own.delete(key)
    row_of(request).own.drop_key()
    return player.id
