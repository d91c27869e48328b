"""Clears what has expired, as a side job of ordinary writes, so that no cron job is needed."""

import logging
import time
from collections.abc import Callable
from math import inf

from django.contrib.sessions.models import Session
from django.db import Error, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.friends.store import TABLE_LIFETIME
from games.models import Challenge, FriendsTable, Pairing, RequestCount, Result
from games.players import records
from games.players.sessions.player import player_id
from games.players.storage.failures import cause_of

_PAUSE_SECONDS = 600
_BATCH = 200
_last_sweep = -inf
logger = logging.getLogger(__name__)


def clear_expired(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "POST" and response.status_code < 400:
            sweep_if_due()
        return response

    return middleware


def sweep_if_due() -> None:
    global _last_sweep
    if time.monotonic() - _last_sweep < _PAUSE_SECONDS:
        return
    _last_sweep = time.monotonic()
    try:
        if sweep() == _BATCH:
            _last_sweep = -inf
    except Error as error:
        # The player's own write is done; a failure here must not make it look lost.
        logger.warning("Expired data could not be cleared: %s", cause_of(error))


def sweep() -> int:
    """Returns how many sessions it removed."""
    now = timezone.now()
    with transaction.atomic():
        # Servers that sweep at the same time take different rows, and wait for none.
        expired = Session.objects.select_for_update(skip_locked=True).filter(expire_date__lt=now)
        keys = list(expired.values_list("pk", flat=True)[:_BATCH])
        Result.objects.filter(player__in=map(player_id, keys)).delete()
        Challenge.objects.filter(player__in=map(player_id, keys)).delete()
        records.delete([*map(player_id, keys)])
        Session.objects.filter(pk__in=keys).delete()
    FriendsTable.objects.filter(changed__lt=now - TABLE_LIFETIME).delete()
    Pairing.objects.filter(expires__lt=now).delete()
    RequestCount.objects.filter(expires__lt=now).delete()
    return len(keys)
