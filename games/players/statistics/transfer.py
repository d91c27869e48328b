"""The file that carries a player's data to another device. docs/stored-data.md describes it."""

import json
import re
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Meta

from games.boards.catalog import GAMES
from games.boards.wording.levels import LEVEL_NAMES
from games.engine.deals import MAX_DEAL
from games.engine.errors import BadInput, Refusal
from games.engine.notation import MAX_MOVES
from games.engine.tricks.pack import PACKS
from games.models import Result
from games.players.records import MAX_TRIES, AccuracyEntry, Records, TryEntry, records_of
from games.players.sessions.player import MAX_ROUNDS, Player
from games.players.sessions.preferences import Preferences
from games.players.sessions.saved_round import SavedRound

FORMAT, VERSION = "kartentisch", 2
MAX_FILE_MB = 16
MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024
MAX_RESULTS = 70_000
"""As many as fit into a file without their moves and their ends."""

_BYTES_WITHOUT_MOVES = 230
_LONGEST_ROUND = 24 * MAX_MOVES
_LARGEST_PARTS = {"puzzles": 250 * MAX_TRIES, "accuracies": 1024 * 1024}
_ROUND_LINE = r"\A[a-z-]+\|[a-z-]+\|[0-9]+\|[0-9a-f]{12}\|[0-9]{1,8}\|[0-9A-Za-z |-]*\Z"
_EARLIEST, _LATEST = datetime(2000, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)

T = TypeVar("T")


class _Entry(msgspec.Struct, omit_defaults=True):
    game: str
    variant: str
    deal: Annotated[int, Meta(ge=0, le=MAX_DEAL)]
    seats: int
    seat: int
    outcome: Literal["open", "lost", "won"]
    score: Annotated[int, Meta(ge=-52, le=52)] | None
    retried: bool
    helped: bool
    level: str
    moves: Annotated[str, Meta(pattern=r"\A[0-9A-Za-z -]*\Z", max_length=6 * MAX_MOVES)]
    started: Annotated[datetime, Meta(tz=True)]
    ended: Annotated[datetime, Meta(tz=True)] | None = None
    with_friends: bool = False

    def __post_init__(self) -> None:
        game = GAMES.get(self.game)
        if not (
            game
            and self.variant in game.rules.variants
            and self.seats in ((1,) if game.is_patience else PACKS)
            and 0 <= self.seat < self.seats
            and (self.deal or not game.is_patience)
            and not (self.deal and self.with_friends)
            and (self.outcome == Result.OPEN or self.score is not None)
            and self.level in ("", *LEVEL_NAMES)
            and all(_EARLIEST < time < _LATEST for time in (self.started, self.ended) if time)
        ):
            raise ValueError


class _Head(msgspec.Struct):
    """Read first: the rest is skipped, which costs no memory."""

    format: str = ""
    version: Annotated[int, Meta(ge=1)] = 0


class _SmallParts(msgspec.Struct):
    settings: dict[str, bool | str]
    rounds: Annotated[
        list[Annotated[str, Meta(pattern=_ROUND_LINE, max_length=_LONGEST_ROUND)]],
        Meta(max_length=MAX_ROUNDS),
    ]
    puzzles: Annotated[list[TryEntry], Meta(max_length=MAX_TRIES)] = []
    accuracies: list[AccuracyEntry] = []


class _File(msgspec.Struct):
    """What must be small is measured before it is read."""

    settings: msgspec.Raw
    rounds: msgspec.Raw
    results: list[_Entry]
    puzzles: msgspec.Raw = msgspec.Raw()
    accuracies: msgspec.Raw = msgspec.Raw()


FIELDS = _Entry.__struct_fields__


class Backup(NamedTuple):
    preferences: Preferences
    rounds: list[SavedRound]
    results: list[Result]
    training: Records


def export(player: Player) -> bytes:
    """A hand that is still being played goes without its number, which would give it away."""
    results = Result.objects.filter(player=player.id)
    head = {
        "format": FORMAT,
        "version": VERSION,
        "settings": player.preferences.dump(),
        "rounds": [saved.dump() for saved in player.rounds()],
        **{name: entries for name, entries in records_of(player.id)._asdict().items() if entries},
    }
    # The file must stay small enough to import, so the oldest results may lose their details.
    room = MAX_FILE_BYTES - len(_compact(head)) - results.count() * _BYTES_WITHOUT_MOVES
    entries = []
    for row in results.order_by("-started", "-pk").values(*FIELDS).iterator():
        entry = dict(row) | {"started": row["started"].isoformat(), "moves": ""}
        ended = entry.pop("ended") and row["ended"].isoformat()
        if row["seats"] > 1 and row["outcome"] == Result.OPEN:
            entry["deal"] = Result.NO_NUMBER
        if not row["with_friends"]:
            del entry["with_friends"]
        details = {"moves": row["moves"]} | ({"ended": ended} if ended else {})
        room -= len(_compact(details))
        entries.append(_compact(entry | details if room > 0 else entry))
    return b'%s,"results":[%s]}' % (_compact(head)[:-1], b",".join(reversed(entries)))


def _compact(content: dict[str, Any]) -> bytes:
    return msgspec.json.encode(content)


def read_backup(content: bytes) -> Backup:
    """Version 1 differs only in what it lacks."""
    if len(content) > MAX_FILE_BYTES:
        raise BadInput("file-too-large", limit=MAX_FILE_MB)
    head = _decoded(content, _Head)
    if head.format != FORMAT:
        raise BadInput("file-foreign")
    if not 1 <= head.version <= VERSION:
        raise BadInput("file-newer") if head.version else BadInput("file-bad-part", text="version")
    data = _decoded(content, _File)
    if len(data.results) > MAX_RESULTS:
        raise BadInput("file-too-many", limit=MAX_RESULTS)
    for name in _SmallParts.__struct_fields__:
        if len(getattr(data, name)) > _LARGEST_PARTS.get(name, (MAX_ROUNDS + 1) * _LONGEST_ROUND):
            raise BadInput("file-bad-part", text=name)
    small = _decoded(content, _SmallParts)
    rounds = [_round(place, line) for place, line in enumerate(small.rounds, 1)]
    results = [Result(**msgspec.structs.asdict(entry)) for entry in data.results]
    training = Records(small.puzzles, small.accuracies)
    return Backup(Preferences.load(small.settings), rounds, results, training)


def _decoded(content: bytes, kind: type[T]) -> T:
    try:
        if (encoding := json.detect_encoding(content)) != "utf-8":
            content = content.decode(encoding).encode()
        return msgspec.json.decode(content, type=kind)
    except msgspec.ValidationError as error:
        where = re.search(
            r"(?:`\$\.|\AObject missing required field `(?=\w+`\Z))(\w+)(?:\[(\d+))?", str(error)
        )
        if where is None or where[1] == "format":
            raise BadInput("file-foreign") from None
        if where[2]:
            raise BadInput("file-bad-entry", text=where[1], place=int(where[2]) + 1) from None
        raise BadInput("file-bad-part", text=where[1]) from None
    except (ValueError, RecursionError, msgspec.DecodeError):
        ours = FORMAT.encode() in content[:200]
        raise BadInput("file-unreadable" if ours else "file-foreign") from None


def _round(place: int, line: str) -> SavedRound:
    try:
        saved = SavedRound.load(line)
        saved.check()
    except (ValueError, LookupError, Refusal):
        raise BadInput("file-bad-entry", text="rounds", place=place) from None
    return saved
