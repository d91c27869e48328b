"""Limits on costly requests. Counted in the database, so they hold across servers."""

import time
from datetime import UTC, datetime
from ipaddress import IPv6Address, IPv6Network
from typing import NamedTuple

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from games.engine.errors import Refusal
from games.models import RequestCount
from games.sessions.access import player_of


class TooOften(Refusal):
    pass


class Rate(NamedTuple):
    code: str
    seconds: int
    per_player: int
    per_address: int
    """Wider, since a school or a mobile network shares one address."""


SEARCHES = Rate("too-many-searches", 60, per_player=180, per_address=900)
TABLES = Rate("too-many-tables", 3600, per_player=10, per_address=60)
IMPORTS = Rate("too-many-imports", 3600, per_player=20, per_address=60)
CHALLENGES = Rate("too-many-challenges", 3600, per_player=60, per_address=600)
PAIRINGS = Rate("too-many-codes", 600, per_player=10, per_address=40)


def spend(request: HttpRequest, rate: Rate) -> None:
    end = (int(time.time()) // rate.seconds + 1) * rate.seconds
    allowances = {player_of(request).id: rate.per_player, _address(request): rate.per_address}
    for who, allowed in allowances.items():
        key = salted_hmac("rate", f"{rate.code} {end} {who}", algorithm="sha256").hexdigest()[:32]
        below_limit = RequestCount.objects.filter(key=key, count__lt=allowed)
        if below_limit.update(count=F("count") + 1):
            continue
        first = RequestCount(key, expires=datetime.fromtimestamp(end, UTC))
        RequestCount.objects.bulk_create([first], ignore_conflicts=True)
        if not below_limit.update(count=F("count") + 1):
            raise TooOften(rate.code)


def _address(request: HttpRequest) -> str:
    """Each of our own proxies appends one address; anything before those could be forged."""
    chain = [*request.headers.get("X-Forwarded-For", "").split(","), request.META["REMOTE_ADDR"]]
    return _household(chain[-1 - min(settings.TLS_PROXIES, len(chain) - 1)].strip())


def _household(address: str) -> str:
    """With IPv6, one connection has a whole /64 of addresses to choose from."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
