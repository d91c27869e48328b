"""The file that carries a player's data to another device. docs/stored-data.md describes it."""

import json
import re
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Raw

from games.engine.errors import BadInput, Refusal
from games.engine.notation import MAX_MOVES
from games.players.parts import Entry, ExportedPart, exported_parts
from games.players.sessions.player import MAX_ROUNDS, Player
from games.players.sessions.preferences import Preferences
from games.players.sessions.saved_round import SavedRound

FORMAT, VERSION = "kartentisch", 3
MAX_FILE_MB = 16
MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024

_LONGEST_ROUND = 24 * MAX_MOVES
_ROUND_LINE = r"[a-z-]+\|[a-z-]+\|[0-9]+\|[0-9a-f]{12}\|[0-9]{1,8}\|[0-9A-Za-z |-]*"


class Backup(NamedTuple):
    player: Player
    """The settings and the rounds."""
    entries: dict[ExportedPart, list[Entry]]


def export(player: Player) -> bytes:
    content: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "settings": player.preferences.dump(),
        "rounds": [saved.dump() for saved in player.rounds()],
    }
    for part in exported_parts():
        room = MAX_FILE_BYTES - len(msgspec.json.encode(content))
        content[part.name] = part.export(player.id, room)
    return msgspec.json.encode(content)


def read_backup(content: bytes) -> Backup:
    """Earlier versions differ only in what they lack."""
    if len(content) > MAX_FILE_BYTES:
        raise BadInput("file-too-large", limit=MAX_FILE_MB)
    file = _unread_parts(content.decode(json.detect_encoding(content), "replace"))
    version = _small_part(file, "version", Annotated[int, Meta(ge=1)])
    if version > VERSION:
        raise BadInput("file-newer")
    settings = Preferences.load(_small_part(file, "settings", dict[str, bool | str]))
    lines = _small_part(file, "rounds", Annotated[list[str], Meta(max_length=MAX_ROUNDS)])
    rounds = tuple(_round(place, line).dump() for place, line in enumerate(lines, 1))
    entries = {part: _entries(part, getattr(file, part.name)) for part in exported_parts()}
    return Backup(Player("", rounds, preferences=settings), entries)


def _unread_parts(text: str) -> Any:
    """Each stays text for now, so that a file of rubbish costs no memory."""
    names = ["version", "settings", "rounds", *(part.name for part in exported_parts())]
    fields = [("format", str, ""), *((name, Raw, Raw(b"[]")) for name in names)]
    try:
        file: Any = msgspec.json.decode(text, type=msgspec.defstruct("File", fields))
    except msgspec.ValidationError:
        raise BadInput("file-foreign") from None
    except (ValueError, RecursionError, msgspec.DecodeError):
        raise BadInput("file-unreadable" if FORMAT in text[:200] else "file-foreign") from None
    if file.format != FORMAT:
        raise BadInput("file-foreign")
    return file


def _small_part(file: Any, name: str, kind: Any) -> Any:
    try:
        if len(raw := getattr(file, name)) <= (MAX_ROUNDS + 1) * _LONGEST_ROUND:
            return msgspec.json.decode(raw, type=kind)
    except (ValueError, msgspec.DecodeError):
        pass
    raise BadInput("file-bad-part", text=name)


def _entries(part: ExportedPart, raw: Raw) -> list[Entry]:
    if bytes(memoryview(raw)[:1]) != b"[":
        raise BadInput("file-bad-part", text=part.name)
    good = 0

    def count(entry: Entry) -> None:
        nonlocal good
        part.entry.__post_init__(entry)
        good += 1
        if good > part.most:
            raise BadInput("file-too-many", limit=part.most)

    # Counting the good entries tells which one is bad, and stops a list that is too long.
    kind = msgspec.defstruct("Counted", [], bases=(part.entry,), namespace={"__post_init__": count})
    try:
        return msgspec.json.decode(raw, type=list[kind])  # type: ignore[valid-type]
    except (ValueError, msgspec.DecodeError):
        raise BadInput("file-bad-entry", text=part.name, place=good + 1) from None


def _round(place: int, line: str) -> SavedRound:
    try:
        if len(line) <= _LONGEST_ROUND and re.fullmatch(_ROUND_LINE, line):
            saved = SavedRound.load(line)
            saved.check()
            return saved
    except (ValueError, LookupError, Refusal):
        pass
    raise BadInput("file-bad-entry", text="rounds", place=place)
