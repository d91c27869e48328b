"""Reads the operator's settings from the environment."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from django.db.backends.signals import connection_created
from filelock import FileLock
from platformdirs import user_data_path

_WAIT_SECONDS = 5


def listed(name: str) -> list[str]:
    return [item.strip() for item in os.environ.get(name, "").split(",") if item.strip()]


def chosen(name: str, choices: tuple[str, ...]) -> list[str]:
    by_lower_case = {choice.lower(): choice for choice in choices}
    try:
        return [by_lower_case[item.lower()] for item in listed(name)]
    except KeyError:
        raise ImproperlyConfigured(f"{name} can only list {' and '.join(choices)}.") from None


def whole_number(name: str) -> int | None:
    text = os.environ.get(name, "").strip()
    if not text:
        return None
    if not (text.isascii() and text.isdigit()):
        raise ImproperlyConfigured(f"{name} must be a whole number, not “{text}”.")
    return int(text)


def data_dir() -> Path:
    given = os.environ.get("SOLITAIRE_DATA_DIR")
    folder = Path(given).expanduser().resolve() if given else user_data_path("solitaire-site")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from None
    return folder


def secret_key(folder: Path) -> str:
    """SECRET_KEY, else a key that is generated once and kept in the data folder."""
    if given := os.environ.get("SECRET_KEY"):
        return given
    path = folder / "secret_key"
    try:
        with FileLock(folder / "secret_key.lock"):
            if not path.exists() or not path.read_text().strip():
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from None


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3"}
    config["NAME"] = str(folder / "solitaire.sqlite3")
    if url := os.environ.get("DATABASE_URL"):
        config = _parsed(url)
    if config["ENGINE"].endswith("postgresql"):
        # Without these, a locked or vanished database would hold every thread for good.
        config["OPTIONS"] = {
            "connect_timeout": _WAIT_SECONDS,
            "tcp_user_timeout": 2000 * _WAIT_SECONDS,
        } | config.get("OPTIONS", {})
        # A pooler may serve each transaction from another connection.
        config["DISABLE_SERVER_SIDE_CURSORS"] = True
        connection_created.connect(_limit_lock_waits)
    else:
        config["OPTIONS"] = {
            "timeout": _WAIT_SECONDS,
            # A read that turns into a write fails at once without this.
            "transaction_mode": "IMMEDIATE",
            # With less syncing, a power cut could take a move that has been acknowledged.
            # checkpoints.py makes the checkpoints, since SQLite's own can damage the database.
            "init_command": "PRAGMA wal_autocheckpoint=0; PRAGMA journal_mode=WAL; "
            "PRAGMA synchronous=FULL; PRAGMA journal_size_limit=16000000",
        }
    return config | {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}


def _limit_lock_waits(connection: Any, **signal: Any) -> None:
    """By a statement, since poolers refuse it as an option of the connection."""
    own_options = connection.settings_dict["OPTIONS"].get("options", "")
    if connection.vendor == "postgresql" and "lock_timeout" not in own_options:
        with connection.cursor() as cursor:
            cursor.execute(f"SET lock_timeout = '{_WAIT_SECONDS}s'")


def _parsed(url: str) -> dict[str, Any]:
    with suppress(ValueError):
        config = dict(dj_database_url.parse(url))
        if str(config.get("ENGINE")).endswith((".postgresql", ".sqlite3")):
            return config
    # The address may hold a password, so the message does not repeat it.
    raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/name.")


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"The data folder {folder} cannot be used ({error.strerror}); set SOLITAIRE_DATA_DIR."
    )
