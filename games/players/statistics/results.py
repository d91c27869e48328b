"""How a player's results are exported, and joined with those of another device."""

from datetime import datetime
from typing import Annotated, Any, Literal

from django.db.models import Exists, OuterRef, Q, QuerySet
from msgspec import Meta
from msgspec.structs import asdict

from games.boards.catalog import GAMES
from games.boards.wording.levels import LEVEL_NAMES
from games.engine.deals import MAX_DEAL
from games.engine.notation import MAX_MOVES
from games.engine.patience.figures import count_moves
from games.models import Result
from games.players.parts import Entry, ExportedPart

_SAME_TRY = ("game", "variant", "deal", "seats", "seat", "started")
_BYTES_WITHOUT_DETAILS, _BYTES_OF_AN_END = 230, 57


class ResultEntry(Entry):
    variant: str
    deal: Annotated[int, Meta(ge=0, le=MAX_DEAL)]
    seats: int
    seat: int
    outcome: Literal["open", "lost", "won"]
    score: Annotated[int, Meta(ge=-52, le=52)] | None
    retried: bool
    helped: bool
    level: str
    moves: Annotated[str, Meta(pattern=r"\A[0-9A-Za-z -]*\Z", max_length=8 * MAX_MOVES)]
    started: Annotated[datetime, Meta(tz=True)]
    ended: Annotated[datetime, Meta(tz=True)] | None = None
    with_friends: bool = False
    passes: Annotated[int, Meta(ge=1, le=MAX_MOVES)] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        game = GAMES[self.game]
        if not (
            self.variant in game.rules.variants
            and self.seats in game.seat_counts
            and 0 <= self.seat < self.seats
            and (self.deal or self.seats > 1)
            and not (self.deal and self.with_friends)
            and (self.outcome == Result.OPEN or self.score is not None)
            and self.level in ("", *LEVEL_NAMES)
        ):
            raise ValueError


class Results(ExportedPart):
    model, name, entry = Result, "results", ResultEntry
    most = 70_000
    """As many as fit into a file without their moves and their ends."""

    def new_row(self, player: str, entry: ResultEntry) -> Result:
        counted = count_moves(entry.moves) if entry.seats == 1 else {}
        return Result(player=player, **asdict(entry), **counted)

    def export(self, player: str, room: int) -> list[Any]:
        """The file must stay small enough to import, so the oldest may lose their details."""
        rows = self.rows(player).order_by("-started", "-pk").values(*ResultEntry.__struct_fields__)
        room -= len(rows) * _BYTES_WITHOUT_DETAILS
        for row in rows:
            room -= len(row["moves"]) + _BYTES_OF_AN_END
            row["started"], ended = row["started"].isoformat(), row.pop("ended")
            if room < 0:
                row["moves"], row["passes"] = "", None
            elif ended:
                row["ended"] = ended.isoformat()
            for rare in ("with_friends", "passes"):
                if not row[rare]:
                    del row[rare]
            # The number of a hand that is still being played would give its cards away.
            if row["seats"] > 1 and row["outcome"] == Result.OPEN:
                row["deal"] = Result.NO_NUMBER
        return list(rows)[::-1]

    def merge(self, source: str, target: str) -> int:
        """A try that both know keeps its better outcome; a hand, its first."""
        both, ended = self.rows(source, target), self._twin(source).exclude(outcome=Result.OPEN)
        # An export may have brought a hand without its number, while it was running.
        numbered = both.filter(seats__gt=1).exclude(deal=Result.NO_NUMBER).values("started")
        both.filter(deal=Result.NO_NUMBER, with_friends=False, started__in=numbered).delete()
        self.rows(source).filter(Exists(self._twin(target).filter(helped=True))).update(helped=True)
        better = ended.filter(Q(outcome=Result.WON) | Q(score__lt=OuterRef("score")))
        self.rows(target).filter(
            Q(Exists(ended), outcome=Result.OPEN) | Q(Exists(better), outcome=Result.LOST, seats=1)
        ).delete()
        self.rows(source).filter(Exists(self._twin(target))).delete()
        return super().merge(source, target)

    def _twin(self, player: str) -> QuerySet[Result]:
        return self.rows(player).filter(**{name: OuterRef(name) for name in _SAME_TRY})
