"""What the trainer stores for a player, and how it travels."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta

from games.boards.catalog import GAMES
from games.models import Accuracy, PuzzleTry

MAX_TRIES = 10_000
MAX_ACCURACIES = 100
"""For each game. Older ones go."""
MAX_MISTAKES = 20

_EARLIEST, _LATEST = datetime(2000, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)
_Time = Annotated[datetime, Meta(tz=True)]
T = TypeVar("T")


def _check(game: str, *times: datetime) -> None:
    if game not in GAMES or not all(_EARLIEST < time < _LATEST for time in times):
        raise ValueError


class TryEntry(msgspec.Struct):
    game: str
    puzzle: Annotated[int, Meta(ge=1, le=MAX_TRIES)]
    solved: bool
    first: _Time
    last: _Time
    due: date | None

    def __post_init__(self) -> None:
        _check(self.game, self.first, self.last)


class AccuracyEntry(msgspec.Struct):
    game: str
    round: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    accuracy: Annotated[float, Meta(ge=0, le=1)]
    mistakes: Annotated[str, Meta(pattern=r"\A[a-z -]*\Z", max_length=30 * MAX_MISTAKES)]
    reviewed: _Time

    def __post_init__(self) -> None:
        _check(self.game, self.reviewed)


class Records(NamedTuple):
    puzzles: list[TryEntry]
    accuracies: list[AccuracyEntry]


def records_of(player: str) -> Records:
    def entries(model: Any, kind: Any) -> list[Any]:
        rows = model.objects.filter(player=player).order_by("pk")
        return [kind(**row) for row in rows.values(*kind.__struct_fields__)]

    return Records(entries(PuzzleTry, TryEntry), entries(Accuracy, AccuracyEntry))


def add(player: str, records: Records) -> int:
    """Of two tries the earlier counts, and the later says what is due. Returns how much is new."""
    own = records_of(player)
    known = {(one.game, one.puzzle): one for one in own.puzzles}
    news: dict[tuple[str, int], TryEntry] = {}
    for one in records.puzzles:
        key = one.game, one.puzzle
        rival = news.get(key) or known.get(key)
        both = [rival, one] if rival else [one]
        first, last = min(both, key=lambda each: each.first), max(both, key=lambda each: each.last)
        merged = msgspec.structs.replace(first, last=last.last, due=last.due)
        if merged != rival and (rival or len(known) + len(news) < MAX_TRIES):
            news[key] = merged
    PuzzleTry.objects.bulk_create(
        _rows(PuzzleTry, player, news.values()),
        batch_size=500,
        update_conflicts=True,
        unique_fields=["player", "game", "puzzle"],
        update_fields=["solved", "first", "last", "due"],
    )
    return len(news) + _add_accuracies(player, own.accuracies, records.accuracies)


def add_accuracy(player: str, entry: AccuracyEntry) -> None:
    """A round's first review counts."""
    Accuracy.objects.bulk_create(_rows(Accuracy, player, [entry]), ignore_conflicts=True)
    _trim(player, entry.game)


def move(source: str, target: str) -> None:
    """When two players turn out to be one."""
    add(target, records_of(source))
    delete([source])


def delete(players: list[str]) -> None:
    PuzzleTry.objects.filter(player__in=players).delete()
    Accuracy.objects.filter(player__in=players).delete()


def _add_accuracies(player: str, own: list[AccuracyEntry], given: list[AccuracyEntry]) -> int:
    known, added = {(one.game, one.round) for one in own}, 0
    for game in {one.game for one in given}:
        both = {one.round: one for one in (*given, *own) if one.game == game}
        kept = sorted(both.values(), key=lambda one: one.reviewed)[-MAX_ACCURACIES:]
        news = [one for one in kept if (game, one.round) not in known]
        Accuracy.objects.bulk_create(_rows(Accuracy, player, news), ignore_conflicts=True)
        _trim(player, game)
        added += len(news)
    return added


def _trim(player: str, game: str) -> None:
    latest_first = Accuracy.objects.filter(player=player, game=game).order_by("-reviewed")
    if surplus := list(latest_first.values_list("pk", flat=True)[MAX_ACCURACIES:]):
        Accuracy.objects.filter(pk__in=surplus).delete()


def _rows(model: type[T], player: str, entries: Iterable[msgspec.Struct]) -> list[T]:
    return [model(**msgspec.structs.asdict(entry) | {"player": player}) for entry in entries]
