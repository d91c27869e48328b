"""Moves in an address. Servers take about 8 KB, and a thousand moves can be as long as that."""

import zlib
from base64 import b32decode, b32encode

from games.engine.errors import BadInput
from games.engine.game import Move
from games.engine.notation import MAX_MOVES

_LONGEST_PLAIN = 1500
_PACKED = "z"
"""No move begins like this."""


def written(moves: tuple[Move, ...]) -> str:
    """Needs no quoting, and has no punctuation for a chat to cut off."""
    plain = ",".join(moves)
    if len(plain) <= _LONGEST_PLAIN:
        return plain
    return _PACKED + b32encode(zlib.compress(plain.encode())).decode().rstrip("=")


def unpacked(text: str) -> str:
    if not (text.startswith(_PACKED) and len(text) > 40 and text.isalnum()):
        return text
    unpacker, letters = zlib.decompressobj(), text.removeprefix(_PACKED)
    try:
        packed = b32decode(letters + "=" * (-len(letters) % 8))
        plain = unpacker.decompress(packed, 10 * MAX_MOVES).decode()
    except (ValueError, zlib.error):
        raise BadInput("link-cut-off") from None
    if not unpacker.eof:
        raise BadInput("link-cut-off")
    return plain
