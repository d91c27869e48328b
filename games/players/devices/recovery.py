"""A link that brings a player's data back into a browser that has been cleared."""

import secrets
from hashlib import sha256

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from games.engine.errors import Refusal
from games.models import RecoveryLink
from games.players import rates
from games.players.devices import sharing
from games.players.sessions.access import row_of


def exists(request: HttpRequest) -> bool:
    row = row_of(request)
    row.read()
    return RecoveryLink.objects.filter(session=row.holder.lasting_key).exists()


def create(request: HttpRequest) -> str:
    """Returns its secret. An earlier link stops working."""
    rates.spend(request, rates.PAIRINGS)
    secret = secrets.token_urlsafe(24)
    with transaction.atomic():
        key = sharing.shared_session_of(row_of(request), sharing.name_of(request))
        RecoveryLink.objects.filter(session=key).delete()
        RecoveryLink.objects.create(digest=_digest(secret), session_id=key)
    return secret


def withdraw(request: HttpRequest) -> None:
    row = row_of(request)
    row.read()
    RecoveryLink.objects.filter(session=row.holder.lasting_key).delete()


def use(request: HttpRequest, secret: str) -> None:
    rates.spend(request, rates.PAIRINGS)
    alive = RecoveryLink.objects.filter(session__expire_date__gt=timezone.now())
    link = alive.filter(digest=_digest(secret)).first()
    if link is None:
        raise Refusal("no-recovery")
    sharing.join(link.session_id, row_of(request), sharing.name_of(request), make_room=True)


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
