"""What the features store about a player, beside the session.

Each kind is a `Part`, listed once in the setting PLAYER_DATA. Deleting, expiry, pairing, export
and import all go through that list, so none of them can forget one.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any

import msgspec
from django.conf import settings
from django.db.models import Model, QuerySet
from django.utils.module_loading import import_string

from games.boards.catalog import GAMES

_EARLIEST, _LATEST = datetime(2000, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


class Part:
    """By default, the rows of a model that has the player's id in `player`."""

    model: type[Model]

    def rows(self, *players: str) -> QuerySet[Any]:
        return self.model._default_manager.filter(player__in=players)

    def erase(self, player: str) -> None:
        self.rows(player).delete()

    def expire(self, players: Sequence[str]) -> None:
        """Called at every sweep, with the players whose sessions have run out."""
        self.rows(*players).delete()

    def merge(self, source: str, target: str) -> int:
        """Gives the target all that the source has. Returns how much of that was news.

        Other players wait meanwhile, so the database does the work, and not a loop.
        """
        return self.rows(source).update(player=target)


class Entry(msgspec.Struct, omit_defaults=True):
    """A row in an exported file. Its fields are the model's."""

    game: str

    def __post_init__(self) -> None:
        times = (one for one in msgspec.structs.astuple(self) if isinstance(one, datetime))
        if self.game not in GAMES or not all(_EARLIEST < time < _LATEST for time in times):
            raise ValueError


class ExportedPart(Part):
    name: str
    """Of its list in the file."""
    entry: type[Entry]
    most: int

    def new_row(self, player: str, entry: Any) -> Model:
        return self.model(player=player, **msgspec.structs.asdict(entry))

    def export(self, player: str, room: int) -> list[Any]:
        """`room` is the bytes that are left in the file."""
        return list(self.rows(player).order_by("pk").values(*self.entry.__struct_fields__))


@cache
def parts() -> list[Part]:
    return [import_string(name)() for name in settings.PLAYER_DATA]


def exported_parts() -> list[ExportedPart]:
    return [part for part in parts() if isinstance(part, ExportedPart)]
