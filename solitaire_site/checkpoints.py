"""Copies SQLite's write-ahead log into the database, while nobody can write.

Before 3.51.3, a write that meets a checkpoint can damage the database:
https://sqlite.org/wal.html#walresetbug. SQLite's own checkpoints do not keep writers out, and a
rollback journal syncs too often for a hundred players.
"""

import logging
import time
from threading import Thread

from django.db import Error, connection, connections, transaction

from games.players.storage.failures import cause_of

PAUSE_SECONDS = 3
logger = logging.getLogger(__name__)


def keep_checkpointing() -> None:
    if connection.vendor == "sqlite":
        Thread(target=_checkpoint_for_ever, daemon=True).start()


def _checkpoint_for_ever() -> None:
    # A connection cannot make a checkpoint within its own transaction.
    second = connections.create_connection("default")
    while True:
        time.sleep(PAUSE_SECONDS)
        try:
            # Transactions are IMMEDIATE, so this one holds the write lock.
            with second.cursor() as cursor, transaction.atomic():
                cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
                cursor.fetchall()
        except Error as error:
            logger.warning("A checkpoint has to wait: %s", cause_of(error))
