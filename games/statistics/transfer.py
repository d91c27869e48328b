"""The file that carries a player's data to another device. docs/stored-data.md describes it."""

import json
import re
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, NamedTuple, TypeVar

from games.catalog import GAMES
from games.engine.deals import MAX_DEAL
from games.engine.errors import BadInput, Refusal
from games.engine.notation import MAX_MOVES
from games.engine.tricks.pack import PACKS
from games.models import Result
from games.sessions.player import MAX_ROUNDS, Player
from games.sessions.preferences import Preferences
from games.sessions.rounds import SavedRound
from games.wording.levels import LEVEL_NAMES

FORMAT, VERSION = "kartentisch", 1
MAX_FILE_MB = 16
MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024
MAX_RESULTS = 70_000
"""As many as fit into a file without their moves."""
_BYTES_WITHOUT_MOVES = 230
_BATCH = 500
# SQLite has no queue for writers: one that waits gets in only if it finds the lock free.
_PAUSE_SECONDS = 0.03

_IDENTITY = ("game", "variant", "deal", "seats", "seat")
_FIELDS = (*_IDENTITY, "outcome", "score", "retried", "helped", "level", "moves", "started")
_MOVES = re.compile(rf"[0-9A-Za-z -]{{0,{6 * MAX_MOVES}}}")
_ROUND_LINE = re.compile(r"[a-z-]+\|[a-z-]+\|[0-9]+\|[0-9a-f]{12}\|[0-9]{1,8}\|[0-9A-Za-z |-]*")
_RANKING = (Result.OPEN, Result.LOST, Result.WON)

T = TypeVar("T")


class Backup(NamedTuple):
    preferences: Preferences
    rounds: list[SavedRound]
    results: list[Result]


def export(player: Player) -> bytes:
    """Leaves out whatever would give away a hand that is still being played."""
    results = Result.objects.filter(player=player.id).exclude(seats__gt=1, outcome=Result.OPEN)
    head = {
        "format": FORMAT,
        "version": VERSION,
        "settings": player.preferences.dump(),
        "rounds": [saved.dump() for saved in player.rounds()],
    }
    # The file must stay small enough to import, so the oldest results may lose their moves.
    room = MAX_FILE_BYTES - len(_compact(head)) - results.count() * _BYTES_WITHOUT_MOVES
    entries = []
    for row in results.order_by("-started", "-pk").values(*_FIELDS).iterator():
        room -= len(row["moves"])
        shortened = {"started": row["started"].isoformat(), "moves": row["moves"] * (room > 0)}
        entries.append(_compact(dict(row) | shortened))
    return b'%s,"results":[%s]}' % (_compact(head)[:-1], b",".join(reversed(entries)))


def _compact(content: dict[str, Any]) -> bytes:
    return json.dumps(content, separators=(",", ":")).encode()


def read_backup(content: bytes) -> Backup:
    if len(content) > MAX_FILE_BYTES:
        raise BadInput("file-too-large", limit=MAX_FILE_MB)
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        ours = FORMAT.encode() in content[:200]
        raise BadInput("file-unreadable" if ours else "file-foreign") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadInput("file-foreign")
    version = _part(data, "version", int)
    if version != VERSION:
        raise BadInput("file-newer") if version > VERSION else _bad_part("version")
    if len(_part(data, "results", list)) > MAX_RESULTS:
        raise BadInput("file-too-many", limit=MAX_RESULTS)
    if len(_part(data, "rounds", list)) > MAX_ROUNDS:
        raise _bad_part("rounds")
    preferences = Preferences.load(_part(data, "settings", dict))
    return Backup(preferences, _entries(data, "rounds", _round), _entries(data, "results", _result))


def news_for(player: str, results: list[Result]) -> list[Result]:
    """A deal that both devices know keeps its better outcome, so importing twice adds nothing."""
    known = {_identity(one): one for one in Result.objects.filter(player=player).defer("moves")}
    better: dict[tuple[object, ...], Result] = {}
    for result in results:
        rival = better.get(_identity(result)) or known.get(_identity(result))
        if rival is None or _merit(result) > _merit(rival):
            result.player = player
            better[_identity(result)] = result
    if better.keys() - known.keys() and len(better | known) > MAX_RESULTS:
        raise BadInput("file-too-many", limit=MAX_RESULTS)
    return list(better.values())


def store_results(results: list[Result]) -> None:
    """Each batch is a transaction of its own, so that other players' moves fit in between."""
    for start in range(0, len(results), _BATCH):
        Result.objects.bulk_create(
            results[start : start + _BATCH],
            update_conflicts=True,
            unique_fields=["player", *_IDENTITY],
            update_fields=[name for name in _FIELDS if name not in _IDENTITY],
        )
        if start + _BATCH < len(results):
            time.sleep(_PAUSE_SECONDS)


def _identity(result: Result) -> tuple[object, ...]:
    return tuple(getattr(result, name) for name in _IDENTITY)


def _merit(result: Result) -> tuple[int, int]:
    if result.seats > 1:
        # Of a trick game's hand only the first outcome counts.
        return result.outcome != Result.OPEN, 0
    return _RANKING.index(result.outcome), -(result.score or 0)


def _bad_part(name: str) -> BadInput:
    return BadInput("file-bad-part", text=name)


def _part(data: dict[str, Any], name: str, kind: type[T]) -> T:
    value = data.get(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise _bad_part(name)
    return value


def _entries(data: dict[str, Any], name: str, read: Callable[[Any], T]) -> list[T]:
    entries = []
    for place, entry in enumerate(data[name], 1):
        try:
            entries.append(read(entry))
        except (ValueError, LookupError, TypeError, OverflowError, Refusal):
            raise BadInput("file-bad-entry", text=name, place=place) from None
    return entries


def _round(line: str) -> SavedRound:
    if len(line) > 24 * MAX_MOVES or not _ROUND_LINE.fullmatch(line):
        raise ValueError
    saved = SavedRound.load(line)
    saved.check()
    return saved


def _result(entry: dict[str, Any]) -> Result:
    fields = {name: entry[name] for name in _FIELDS}
    result = Result(**fields | {"started": datetime.fromisoformat(entry["started"])})
    game, numbers = GAMES[result.game], (result.deal, result.seats, result.seat, result.score or 0)
    valid = (
        all(type(number) is int for number in numbers)
        and all(type(flag) is bool for flag in (result.retried, result.helped))
        and result.variant in game.rules.variants
        and 1 <= result.deal <= MAX_DEAL
        and result.seats in ((1,) if game.is_patience else PACKS)
        and 0 <= result.seat < result.seats
        and result.outcome in _RANKING
        and (result.outcome == Result.OPEN if result.score is None else abs(result.score) <= 52)
        and result.level in ("", *LEVEL_NAMES)
        and _MOVES.fullmatch(result.moves)
        and datetime(2000, 1, 1, tzinfo=UTC) < result.started < datetime(3000, 1, 1, tzinfo=UTC)
    )
    if not valid:
        raise ValueError
    return result
