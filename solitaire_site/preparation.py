"""What a server does once, before it takes requests."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from operator import itemgetter
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection, connections
from django.template.loader import get_template
from django.urls import reverse
from django.utils import translation

from games.players.storage import health

MIGRATION_LOCK = int.from_bytes(b"solitair")
# django-htmx ships more scripts than the one that the pages load.
_SPARE_STATIC_FILES = ["*-4*.js", "ext", "htmx-2.js"]


def guard_database_files() -> None:
    """A database that was restored, or made by an earlier release, may be open to everyone."""
    if connection.vendor == "sqlite":
        for ending in ("", "-wal", "-shm", "-journal"):
            # Only its owner may change a file's mode.
            with suppress(FileNotFoundError, PermissionError):
                Path(connection.settings_dict["NAME"] + ending).chmod(0o600)


def migrate() -> None:
    with _one_server_at_a_time():
        call_command("migrate", verbosity=0, interactive=False)
        health.prepare()


def collect_static_files() -> None:
    """Only after a change: compressing them takes most of the time of a start."""
    stamp, sources = settings.STATIC_ROOT / ".sources", _digest_of_static_files()
    if not stamp.exists() or stamp.read_text() != sources:
        call_command(
            "collectstatic", verbosity=0, interactive=False, ignore_patterns=_SPARE_STATIC_FILES
        )
        stamp.write_text(sources)


def _digest_of_static_files() -> str:
    digest = sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list(_SPARE_STATIC_FILES), key=itemgetter(0)):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()


def preload() -> None:
    """The workers are forked with all this in place: they share it, and start out fast."""
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            reverse("home")
    templates = settings.ASSETS_DIR / "templates"
    for folder in ("web", "patience", "tricks", "friends"):
        for path in (templates / folder).glob("*.html"):
            get_template(path.relative_to(templates).as_posix())


@contextmanager
def _one_server_at_a_time() -> Iterator[None]:
    """Servers on several machines share no file to lock, but they share PostgreSQL.

    The lock lasts for a transaction on a second connection, which a pooler keeps together too.
    """
    guard = connections.create_connection("default")
    try:
        if guard.vendor == "postgresql":
            guard.set_autocommit(False)
            with guard.cursor() as cursor:
                cursor.execute("SET LOCAL lock_timeout = 0")
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        yield
    finally:
        guard.close()
        # A forked worker must not inherit a connection.
        connection.close()
