"""Whether the database takes a write. One that can only be read refuses every move."""

from datetime import UTC, datetime

from django.db.models import F

from games.models import RequestCount

_KEY = "health"


def prepare() -> None:
    """The row that a probe changes, since no GET creates one."""
    row = RequestCount(_KEY, expires=datetime(9000, 1, 1, tzinfo=UTC))
    RequestCount.objects.bulk_create([row], ignore_conflicts=True)


def probe() -> None:
    """Raises the database's error. The value must change, or SQLite would write nothing."""
    RequestCount.objects.filter(key=_KEY).update(count=1 - F("count"))
