"""The one way to change something stored: read, apply a function, write if nobody else has."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Generic, NamedTuple, Protocol, TypeVar

from django.db import OperationalError, transaction

ValueT = TypeVar("ValueT")
ResultT = TypeVar("ResultT")

MAX_TRIES = 100


class Row(Protocol[ValueT]):
    def read(self) -> ValueT: ...

    def replace(self, value: ValueT) -> bool:
        """Writes, unless the row has changed since `read`."""


class Change(NamedTuple, Generic[ValueT, ResultT]):
    value: ValueT
    result: ResultT
    along_with: Callable[[], object] | None = None
    """Further database work that must happen if and only if the change is stored."""


def change_row(row: Row[ValueT], change: Callable[[ValueT], Change[ValueT, ResultT]]) -> ResultT:
    """Stores what `change` makes of the row; if it raises, nothing is stored.

    `change` runs again when another request wrote first, so it must have no side effects.
    """
    for _ in range(MAX_TRIES):
        value, result, along_with = change(row.read())
        with transaction.atomic() if along_with else nullcontext():
            if row.replace(value):
                if along_with:
                    along_with()
                return result
    raise OperationalError("The row kept changing under this request.")
