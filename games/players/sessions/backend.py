"""Django's database sessions, with writes that cannot overwrite each other.

Stock Django saves the whole session at the end of a request, so of two overlapping requests
the later one undoes the earlier. Here a write replaces only the text that it has read.
"""

import json
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends import db
from django.db import Error, IntegrityError, transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare, get_random_string, salted_hmac

from games.players.storage import sql

_KEY_LENGTH = 40
_RANDOM_LENGTH = 26
TENTATIVE_LIFETIME = timedelta(days=3)
_READ = "SELECT session_data, expire_date > %s FROM django_session WHERE session_key = %s"
_REPLACE = (
    "UPDATE django_session SET session_data = %s, expire_date = %s"
    " WHERE session_key = %s AND session_data = %s"
)


def _seal(random_part: str, secret: str, over_tls: bool) -> str:
    salt = "session-key-tls" if over_tls else "session-key-2"
    digest = salted_hmac(salt, random_part, secret, algorithm="sha256").hexdigest()
    return random_part + digest[: _KEY_LENGTH - _RANDOM_LENGTH]


def is_issued(key: str, *, over_tls: bool) -> bool:
    secrets = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    seals = (_seal(key[:_RANDOM_LENGTH], one, over_tls) for one in secrets)
    return any(constant_time_compare(key, seal) for seal in seals)


def is_issued_here(key: str) -> bool:
    return is_issued(key, over_tls=False) or is_issued(key, over_tls=True)


class SessionStore(db.SessionStore):
    """Keeps plain JSON. The text never leaves the server, so a signature would protect nothing,
    and would empty every session when the secret key changes."""

    def __init__(self, session_key: str | None = None, *, over_tls: bool = False) -> None:
        key = session_key or ""
        well_formed = len(key) == _KEY_LENGTH and key.isascii() and key.isalnum()
        super().__init__(key if well_formed else None)
        self.needs_cookie = False
        self._over_tls = over_tls
        self._seen: str | None = None
        self._failure: Error | None = None

    def encode(self, session_dict: dict[str, Any]) -> str:
        return json.dumps(session_dict, separators=(",", ":"))

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        try:
            data = json.loads(session_data)
        except (ValueError, RecursionError):
            data = None
        return data if isinstance(data, dict) else {"version": None}

    def load(self) -> dict[str, Any]:
        key = self.session_key
        self._seen, is_alive = (self._read(key) if key else None) or (None, False)
        if self._seen is not None:
            return self.decode(self._seen) if is_alive else {}
        # A key without a row is kept, so that overlapping first writes meet in one session.
        # Only our own: a planted key would let its author into the player's session.
        if key and not is_issued_here(key):
            self._session_key = None
        return {}

    def _read(self, key: str) -> Any:
        # The error page reads the session too, and must not sit out the same time-out again.
        if self._failure:
            raise self._failure
        try:
            return sql.one_row(_READ, timezone.now(), key)
        except Error as error:
            self._failure = error
            raise

    def _get_new_session_key(self) -> str:
        return _seal(get_random_string(_RANDOM_LENGTH).lower(), settings.SECRET_KEY, self._over_tls)

    @property
    def lasting_key(self) -> str:
        """The key that this browser has, or will get with the response. Creates no row."""
        self.keys()  # Loads the session, which drops a forged key.
        if self.session_key is None:
            self._session_key = self._get_new_session_key()
        return str(self.session_key)

    @property
    def is_new(self) -> bool:
        self.keys()
        return self._seen is None

    def drop_key(self) -> None:
        """From now on this browser is a newcomer. The row stays."""
        self._session_key = self._seen = None
        self._session_cache: dict[str, Any] = {}

    def swap(self, data: dict[str, Any], *, tentative: bool = False) -> bool:
        """Stores `data` unless someone else wrote first; then reloads and returns False."""
        text = self.encode(data)
        if stored := self._replace(text, tentative):
            self._seen, self.needs_cookie = text, True
        self._session_cache = data if stored else self.load()
        return stored

    def _replace(self, text: str, tentative: bool) -> bool:
        key = self.lasting_key
        expiry = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
        if self._seen is not None:
            return sql.changes_a_row(_REPLACE, text, expiry, key, self._seen)
        if tentative:
            expiry = timezone.now() + TENTATIVE_LIFETIME
        try:
            with transaction.atomic():
                self.model.objects.create(session_key=key, session_data=text, expire_date=expiry)
        except IntegrityError:
            return False
        return True
