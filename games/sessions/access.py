"""Reads and changes the player behind a request."""

from collections.abc import Callable
from typing import TypeVar, cast

from django.http import HttpRequest

from games.sessions.backend import SessionStore
from games.sessions.player import Player, player_id
from games.storage.swapping import Change, change_row

T = TypeVar("T")


class _SessionRow:
    def __init__(self, request: HttpRequest) -> None:
        self._session = cast(SessionStore, request.session)

    def read(self) -> Player:
        return Player.load(player_id(self._session.lasting_key), dict(self._session.items()))

    def replace(self, value: Player) -> bool:
        return self._session.swap(value.dump())


def player_of(request: HttpRequest) -> Player:
    return _SessionRow(request).read()


def change_player(request: HttpRequest, change: Callable[[Player], Change[Player, T]]) -> T:
    """Every write renews the session for a year."""
    return change_row(_SessionRow(request), change)


def update_player(request: HttpRequest, update: Callable[[Player], Player]) -> None:
    change_player(request, lambda player: Change(update(player), None))


def forget_player(request: HttpRequest) -> None:
    request.session.flush()
