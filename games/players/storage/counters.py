"""Counts requests in spans of time. In the database, so that limits hold across servers."""

import time
from datetime import UTC, datetime
from ipaddress import IPv6Address, IPv6Network

from django.db.models import F
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from games.engine.errors import Refusal
from games.models import RequestCount


class TooOften(Refusal):
    pass


def count(code: str, seconds: int, who: str, allowed: int) -> None:
    """Raises TooOften with this code beyond what is allowed."""
    end = (int(time.time()) // seconds + 1) * seconds
    key = salted_hmac("rate", f"{code} {seconds} {end} {who}", algorithm="sha256").hexdigest()[:32]
    below_limit = RequestCount.objects.filter(key=key, count__lt=allowed)
    if below_limit.update(count=F("count") + 1):
        return
    first = RequestCount(key, expires=datetime.fromtimestamp(end, UTC))
    RequestCount.objects.bulk_create([first], ignore_conflicts=True)
    if not below_limit.update(count=F("count") + 1):
        raise TooOften(code)


def address_of(request: HttpRequest) -> str:
    """With IPv6, one connection has a whole /64 of addresses to choose from."""
    address: str = request.META["REMOTE_ADDR"]
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
