"""What the trainer stores for a player: tries at puzzles, and what reviews have found."""

from datetime import date, datetime
from typing import Annotated

from django.db.models import Exists, F, OuterRef, Subquery, Window
from django.db.models.functions import RowNumber
from msgspec import Meta

from games.models import Accuracy, PuzzleTry
from games.players.parts import Entry, ExportedPart

MAX_TRIES = 10_000
MAX_ACCURACIES = 100
"""For each game. Older ones go."""
MAX_MISTAKES = 20

_Time = Annotated[datetime, Meta(tz=True)]


class TryEntry(Entry):
    puzzle: Annotated[int, Meta(ge=1, le=MAX_TRIES)]
    solved: bool
    first: _Time
    last: _Time
    due: date | None


class AccuracyEntry(Entry):
    round: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    accuracy: Annotated[float, Meta(ge=0, le=1)]
    mistakes: Annotated[str, Meta(pattern=r"\A[0-9a-z: -]*\Z", max_length=40 * MAX_MISTAKES)]
    reviewed: _Time
    method: Annotated[int, Meta(ge=1, le=99)] = 1


class PuzzleTries(ExportedPart):
    model, name, entry, most = PuzzleTry, "puzzles", TryEntry, MAX_TRIES

    def merge(self, source: str, target: str) -> int:
        """Of two tries the earlier counts, and the later says what is due."""
        same, news = {"game": OuterRef("game"), "puzzle": OuterRef("puzzle")}, 0
        twin = self.rows(source).filter(**same)
        for wins, time, other in (("first__lt", "first", "solved"), ("last__gt", "last", "due")):
            beaten = self.rows(target).filter(Exists(twin.filter(**{wins: OuterRef(time)})))
            news += beaten.update(**{name: Subquery(twin.values(name)) for name in (time, other)})
        self.rows(source).filter(Exists(self.rows(target).filter(**same))).delete()
        return news + super().merge(source, target)


class Accuracies(ExportedPart):
    model, name, entry, most = Accuracy, "accuracies", AccuracyEntry, 50 * MAX_ACCURACIES

    def add(self, row: Accuracy) -> None:
        """The first review of a deal gives its accuracy. Later ones add their new mistakes."""
        Accuracy.objects.bulk_create([row], ignore_conflicts=True)
        first = self.rows(row.player).get(game=row.game, round=row.round)
        mistakes = dict.fromkeys(f"{first.mistakes} {row.mistakes}".split())
        first.mistakes = " ".join([*mistakes][:MAX_MISTAKES])
        first.save(update_fields=["mistakes"])
        self._trim(row.player)

    def merge(self, source: str, target: str) -> int:
        twin = self.rows(target).filter(game=OuterRef("game"), round=OuterRef("round"))
        self.rows(source).filter(Exists(twin)).delete()
        self._trim(source, target)
        return super().merge(source, target)

    def _trim(self, *players: str) -> None:
        age = Window(RowNumber(), partition_by=F("game"), order_by=("-reviewed", "pk"))
        surplus = self.rows(*players).annotate(age=age).filter(age__gt=MAX_ACCURACIES)
        Accuracy.objects.filter(pk__in=surplus.values("pk")).delete()
