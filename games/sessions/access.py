"""Reads and changes the player behind a request."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar, cast

from django.db import OperationalError
from django.http import HttpRequest

from games.sessions.backend import SessionStore
from games.sessions.player import Player, player_id

T = TypeVar("T")
_MAX_TRIES = 100


class Change(NamedTuple, Generic[T]):
    player: Player
    result: T
    along_with: Callable[[], None] | None = None
    """Further database work that must happen if and only if the change is stored."""


def player_of(request: HttpRequest) -> Player:
    session = cast(SessionStore, request.session)
    return Player.load(player_id(session.lasting_key), dict(session.items()))


def change_player(request: HttpRequest, change: Callable[[Player], Change[T]]) -> T:
    """Stores what `change` makes of the player; if it raises, nothing is stored.

    `change` runs again when another request wrote first, so it must have no side effects.
    """
    session = cast(SessionStore, request.session)
    for _ in range(_MAX_TRIES):
        player, result, along_with = change(player_of(request))
        if session.swap(player.dump(), along_with):
            return result
    raise OperationalError("The session kept changing under this request.")


def keep_player(request: HttpRequest) -> Player:
    """Stores the player as is, which renews the session for a year."""
    return change_player(request, lambda player: Change(player, player))


def forget_player(request: HttpRequest) -> None:
    request.session.flush()
