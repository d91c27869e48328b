"""The names that people give themselves at a table."""

import unicodedata

from games.engine.errors import BadInput

MAX_NAME_LENGTH = 20
_JOINER = "\u200d"


def read_name(text: str) -> str:
    """Drops control characters, which could reverse or hide the text around a name."""
    kept = (char for char in text if char.isprintable() or char.isspace() or char == _JOINER)
    name = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise BadInput("name-missing")
    if len(name) > MAX_NAME_LENGTH:
        raise BadInput("name-too-long", limit=MAX_NAME_LENGTH)
    return name
