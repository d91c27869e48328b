"""The names that people give themselves at a table."""

import re
import unicodedata

from games.engine.errors import BadInput

MAX_NAME_LENGTH = 20
_PRONOUNS = ("Du", "You")
_JOINER = "\u200d"
# Letters and signs that draw nothing: fillers, the empty Braille cell, blank musical signs.
_BLANK = re.compile("[\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159]")
# Marks that only choose a glyph.
_INVISIBLE = re.compile("[\u200d\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТХУЅІЈаеорсухѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEKMHOPCTXYSIJaeopcyxsijABEZHIKMNOPTYXov"
)


def read_name(text: str) -> str:
    """Drops control characters, which could reverse or hide the text around a name."""
    kept = (char for char in text if char.isprintable() or char.isspace() or char == _JOINER)
    name = " ".join(unicodedata.normalize("NFC", _BLANK.sub(" ", "".join(kept))).split())
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise BadInput("name-missing")
    if len(name) > MAX_NAME_LENGTH:
        raise BadInput("name-too-long", limit=MAX_NAME_LENGTH)
    if is_pronoun(name):
        raise BadInput("name-is-pronoun", text=name)
    return name


def is_pronoun(name: str) -> bool:
    """A table calls its reader so."""
    return any(look_alike(name, word) for word in _PRONOUNS)


def look_alike(name: str, other: str) -> bool:
    first, second = _as_seen(name), _as_seen(other)
    strokes = str.maketrans("I0", "lO")
    return first.casefold() == second.casefold() or first.translate(strokes) == second.translate(
        strokes
    )


def _as_seen(name: str) -> str:
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", _BLANK.sub(" ", name)))
    return " ".join(plain.translate(_LOOK_ALIKES).split())
