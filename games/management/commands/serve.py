import errno
import os
import socket
import time
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import Error
from filelock import FileLock

from games.management import base
from games.players.expiry import keep_sweeping
from games.players.storage.failures import cause_of
from games.searches.pool import pool
from solitaire_site import preparation
from solitaire_site.checkpoints import keep_checkpointing
from solitaire_site.servers import run_server

_EVERY_ADDRESS = ("0.0.0.0", "::")
_PORT_SECONDS = 2.5


class Command(base.Command):
    help = "Prepares the database and the static files, and serves the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=base.positive_int, default=8000)
        parser.add_argument("--workers", type=base.positive_int, default=2, help="web processes")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        host = host.strip("[]")
        name = f"[{host}]" if ":" in host else host
        _check_address(host, port)
        if not os.environ.get("ALLOWED_HOSTS"):
            settings.ALLOWED_HOSTS.append("*" if host in _EVERY_ADDRESS else name)
        _prepare()
        self.report(f"Serving on http://{name}:{port}/ (data in {settings.DATA_DIR})")
        missing = [one for one in ("name", "address", "email") if not settings.OPERATOR[one]]
        if missing and (settings.TLS_PROXIES or os.environ.get("ALLOWED_HOSTS")):
            names = ", ".join(f"SOLITAIRE_OPERATOR_{one.upper()}" for one in missing)
            self.report(f"The legal notice and the privacy page are incomplete without {names}.")
        run_server(f"{name}:{port}", workers, in_each_worker=_start_background_work)


def _start_background_work() -> None:
    pool.start()
    keep_sweeping()
    keep_checkpointing()


def _check_address(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # The workers of a server that was just killed let go of the port within a second.
    deadline = time.monotonic() + _PORT_SECONDS
    while True:
        try:
            return socket.create_server((host, port), family=family).close()
        except (OSError, OverflowError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE or time.monotonic() > deadline:
                cause = str(getattr(error, "strerror", error)).partition(" (")[0].rstrip(".")
                raise CommandError(f"Cannot listen on {host} port {port}: {cause}.") from None
        time.sleep(0.1)


def _prepare() -> None:
    try:
        with FileLock(settings.DATA_DIR / "prepare.lock"):
            preparation.guard_database_files()
            preparation.migrate()
            preparation.collect_static_files()
    except Error as error:
        raise CommandError(f"The database cannot be prepared: {cause_of(error)}.") from None
    except OSError as error:
        raise CommandError(f"Cannot write to {settings.DATA_DIR}: {error.strerror}.") from None
    preparation.preload()
