import logging
import re

_TABLE_TOKEN = re.compile(
    r"(/(?:tisch|table|zurueckholen|recover|duell|challenge)/)[\w-]+", re.IGNORECASE
)
_SESSION_KEY = re.compile(r"\b[0-9a-z]{26}[0-9a-f]{14}\b")
_VISITOR = re.compile(r"\bip=[0-9A-Za-z.:%]*(?=: )")


class DiscreetFormatter(logging.Formatter):
    """Leaves out visitors' addresses, session keys, and the secret part of a link."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        # Scanners try wrong host names all day; a traceback would add nothing to the line.
        if record.name == "django.security.DisallowedHost":
            record.exc_info = None
        line = _VISITOR.sub("ip=…", super().format(record))
        return _SESSION_KEY.sub("…", _TABLE_TOKEN.sub(r"\1…", line))
