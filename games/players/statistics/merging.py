"""Adds the results of another device to a player's own."""

import time

from games.engine.errors import BadInput
from games.models import Result
from games.players.statistics import transfer

_IDENTITY = ("game", "variant", "deal", "seats", "seat", "started")
_BATCH = 500
# SQLite has no queue for writers: one that waits gets in only if it finds the lock free.
_PAUSE_SECONDS = 0.03


def news_for(player: str, results: list[Result]) -> list[Result]:
    """A try that both devices know keeps its better outcome, so importing twice adds nothing."""
    known = {_identity(one): one for one in Result.objects.filter(player=player).defer("moves")}
    numbered = {(one.game, one.started) for one in (*known.values(), *results) if one.deal}
    better: dict[tuple[object, ...], Result] = {}
    for result in results:
        rival = better.get(_identity(result)) or known.get(_identity(result))
        if not (result.deal or result.with_friends) and (result.game, result.started) in numbered:
            continue
        if rival is None or _merit(result) > _merit(rival):
            result.pk, result.player = None, player
            result.helped |= bool(rival and rival.helped)
            better[_identity(result)] = result
    if better.keys() - known.keys() and len(better | known) > transfer.MAX_RESULTS:
        raise BadInput("file-too-many", limit=transfer.MAX_RESULTS)
    return list(better.values())


def store_results(player: str, results: list[Result]) -> None:
    """Each batch is a transaction of its own, so that other players' moves fit in between."""
    for start in range(0, len(results), _BATCH):
        batch = results[start : start + _BATCH]
        Result.objects.bulk_create(
            batch,
            update_conflicts=True,
            unique_fields=["player", *_IDENTITY],
            update_fields=[name for name in transfer.FIELDS if name not in _IDENTITY],
        )
        # An earlier file may have brought the same hand while it was running.
        if hands := [one.started for one in batch if one.deal and one.seats > 1]:
            unnumbered = Result.objects.filter(player=player, deal=Result.NO_NUMBER)
            unnumbered.filter(outcome=Result.OPEN, started__in=hands).delete()
        if start + _BATCH < len(results):
            time.sleep(_PAUSE_SECONDS)


def move_results(source: str, target: str) -> None:
    """When two players turn out to be one."""
    results = Result.objects.filter(player=source)
    if Result.objects.filter(player=target).exists():
        store_results(target, news_for(target, list(results)))
        results.delete()
    else:
        results.update(player=target)


def _identity(result: Result) -> tuple[object, ...]:
    return tuple(getattr(result, name) for name in _IDENTITY)


def _merit(result: Result) -> tuple[int, int]:
    if result.seats > 1:
        # Of a trick game's hand only the first outcome counts.
        return result.outcome != Result.OPEN, 0
    return Result.RANKING.index(result.outcome), -(result.score or 0)
