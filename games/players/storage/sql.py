"""Plain SQL for the few queries of every move and poll: the ORM takes longer to build them than
the database to answer them."""

from datetime import datetime
from typing import Any

from django.db import connections


def one_row(query: str, *values: str | int | datetime) -> Any:
    """None if there is no such row."""
    with connections["default"].cursor() as cursor:
        cursor.execute(query, _adapted(values))
        return cursor.fetchone()


def changes_a_row(statement: str, *values: str | int | datetime) -> bool:
    with connections["default"].cursor() as cursor:
        cursor.execute(statement, _adapted(values))
        return bool(cursor.rowcount)


def _adapted(values: tuple[str | int | datetime, ...]) -> list[Any]:
    return [
        connections["default"].ops.adapt_datetimefield_value(value)
        if isinstance(value, datetime)
        else value
        for value in values
    ]
