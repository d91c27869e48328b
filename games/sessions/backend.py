"""Django's database sessions, with writes that cannot overwrite each other.

Stock Django saves the whole session at the end of a request, so of two overlapping requests
the later one undoes the earlier. Here a write replaces only the text that it has read.
"""

import json
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends import db
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare, get_random_string, salted_hmac

_KEY_LENGTH = 40
_RANDOM_LENGTH = 26


def _seal(random_part: str, secret: str) -> str:
    digest = salted_hmac("session-key", random_part, secret, algorithm="sha256").hexdigest()
    return random_part + digest[: _KEY_LENGTH - _RANDOM_LENGTH]


def _issued_here(key: str) -> bool:
    secrets = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    return any(constant_time_compare(key, _seal(key[:_RANDOM_LENGTH], one)) for one in secrets)


class SessionStore(db.SessionStore):
    """Keeps plain JSON. The text never leaves the server, so a signature would protect nothing,
    and would empty every session when the secret key changes."""

    def __init__(self, session_key: str | None = None) -> None:
        key = session_key or ""
        well_formed = len(key) == _KEY_LENGTH and key.isascii() and key.isalnum()
        super().__init__(key if well_formed else None)
        self.needs_cookie = False
        self._seen: str | None = None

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
        rows = self.model.objects.filter(pk=key).values_list("session_data", "expire_date")
        self._seen, expiry = next(iter(rows if key else ()), (None, None))
        if self._seen is not None and expiry is not None:
            return self.decode(self._seen) if expiry > timezone.now() else {}
        # A key without a row is kept, so that overlapping first writes meet in one session.
        # Only our own: a planted key would let its author into the player's session.
        if key and not _issued_here(key):
            self._session_key = None
        return {}

    def _get_new_session_key(self) -> str:
        return _seal(get_random_string(_RANDOM_LENGTH).lower(), settings.SECRET_KEY)

    @property
    def lasting_key(self) -> str:
        """The key that this browser has, or will get with the response. Creates no row."""
        self.keys()  # Loads the session, which drops a forged key.
        if self.session_key is None:
            self._session_key = self._get_new_session_key()
        return str(self.session_key)

    def swap(self, data: dict[str, Any], along_with: Callable[[], None] | None = None) -> bool:
        """Stores `data` unless someone else wrote first; then reloads and returns False.

        `along_with` runs in the same transaction as a successful write.
        """
        text = self.encode(data)
        if along_with is None:
            stored = self._replace(text)
        else:
            with transaction.atomic():
                if stored := self._replace(text):
                    along_with()
        if stored:
            self._seen, self.needs_cookie = text, True
        self._session_cache = data if stored else self.load()
        return stored

    def _replace(self, text: str) -> bool:
        key = self.lasting_key
        expiry = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
        if self._seen is not None:
            unchanged = self.model.objects.filter(pk=key, session_data=self._seen)
            return bool(unchanged.update(session_data=text, expire_date=expiry))
        try:
            with transaction.atomic():
                self.model.objects.create(session_key=key, session_data=text, expire_date=expiry)
        except IntegrityError:
            return False
        return True
