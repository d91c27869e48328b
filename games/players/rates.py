"""Limits on costly requests."""

from typing import NamedTuple

from django.http import HttpRequest

from games.players.sessions.access import player_of
from games.players.storage.counters import address_of, count


class Rate(NamedTuple):
    code: str
    seconds: int
    per_player: int
    per_address: int
    """Wider, since a school or a mobile network shares one address."""


SEARCHES = Rate("too-many-searches", 60, per_player=180, per_address=4000)
TABLES = Rate("too-many-tables", 3600, per_player=10, per_address=60)
IMPORTS = Rate("too-many-imports", 3600, per_player=20, per_address=60)
CHALLENGES = Rate("too-many-challenges", 3600, per_player=60, per_address=600)
PAIRINGS = Rate("too-many-codes", 600, per_player=10, per_address=400)


def spend(request: HttpRequest, rate: Rate) -> None:
    count(rate.code, rate.seconds, player_of(request).id, rate.per_player)
    count(rate.code, rate.seconds, address_of(request), rate.per_address)
