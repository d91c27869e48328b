"""Clears what has expired, in a thread of each web worker, so that no cron job is needed."""

import logging
import time
from threading import Thread

from django.contrib.sessions.models import Session
from django.db import Error, connection, transaction
from django.utils import timezone

from games.models import Pairing, RequestCount
from games.players.parts import parts
from games.players.sessions.player import player_id
from games.players.storage.failures import cause_of

_PAUSE_SECONDS = 600
_BATCH = 200
logger = logging.getLogger(__name__)


def keep_sweeping() -> None:
    Thread(target=_sweep_for_ever, daemon=True).start()


def _sweep_for_ever() -> None:
    while True:
        has_backlog = False
        try:
            has_backlog = sweep() == _BATCH
        except Error as error:
            logger.warning("Expired data could not be cleared: %s", cause_of(error))
        connection.close()
        time.sleep(1 if has_backlog else _PAUSE_SECONDS)


def sweep() -> int:
    """Returns how many sessions it removed."""
    now = timezone.now()
    with transaction.atomic():
        # Servers that sweep at the same time take different rows, and wait for none.
        expired = Session.objects.select_for_update(skip_locked=True).filter(expire_date__lt=now)
        keys = list(expired.values_list("pk", flat=True)[:_BATCH])
        for part in parts():
            part.expire([player_id(key) for key in keys])
        Session.objects.filter(pk__in=keys).delete()
    Pairing.objects.filter(expires__lt=now).delete()
    RequestCount.objects.filter(expires__lt=now).delete()
    return len(keys)
