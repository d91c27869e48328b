"""A link that brings a player's data back into a browser that has been cleared."""

import secrets
from hashlib import sha256

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.engine.errors import Refusal
from games.models import RecoveryLink
from games.players import rates
from games.players.devices import sharing
from games.players.devices.sharing import Side
from games.players.sessions.access import change_player, row_of, update_player
from games.players.sessions.backend import SessionStore
from games.players.sessions.player import Player, player_id
from games.players.storage.swapping import Change


def links_of(request: HttpRequest) -> QuerySet[RecoveryLink]:
    """More than one only where two players with a link each were paired."""
    row = row_of(request)
    row.read()
    return RecoveryLink.objects.filter(session=row.holder.lasting_key)


def create(request: HttpRequest) -> str:
    """Returns its secret. An earlier link stops working."""
    rates.spend(request, rates.PAIRINGS)
    row, secret = row_of(request), secrets.token_urlsafe(24)

    def store() -> None:
        links_of(request).delete()
        RecoveryLink.objects.create(digest=_digest(secret), session_id=row.holder.lasting_key)

    def change(player: Player) -> Change[Player, str]:
        return Change(sharing.with_device(player, row.key, sharing.name_of(request)), secret, store)

    return change_player(request, change)


def owner(secret: str) -> Side:
    alive = RecoveryLink.objects.filter(session__expire_date__gt=timezone.now())
    link = alive.filter(digest=_digest(secret)).first()
    if link is None:
        raise Refusal("no-recovery")
    session = SessionStore(link.session_id)
    return Side(session, Player.load(player_id(link.session_id), dict(session.items())))


def use(request: HttpRequest, secret: str) -> None:
    rates.spend(request, rates.PAIRINGS)
    owner(secret)
    # Gives this browser its cookie, whatever becomes of its session.
    update_player(request, lambda player: player)
    browser = row_of(request).key, sharing.name_of(request)
    # Whoever recovers may have no device left from which to remove the old ones.
    sharing.join(lambda: (owner(secret), Side.of_browser(*browser)), make_room=True)


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
