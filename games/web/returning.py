"""The way back to the table from which a page was opened."""

from hashlib import sha256
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.http import HttpRequest
from django.urls import Resolver404, ResolverMatch, resolve
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme

from games.play.addresses import address
from games.players.sessions.access import player_of

_TABLES = ("table", "deal", "today", "day", "match", "friends")
_OF_A_TABLE = ("variant", "seats", "seat", "level", "round", "moves", "anew")


def table_behind(request: HttpRequest, posted: str = "") -> str:
    """Its address in the language of this page, or nothing.

    The referrer comes first: it has followed the play, while a link's `from` is as old as its page.
    """
    named = posted or request.GET.get("from", "")
    if named.isalnum():
        own = (token for token in player_of(request).tables if _digest(token) == named)
        named = next((address("friends", token) for token in own), "")
    return _as_table(request, request.headers.get("Referer", "")) or _as_table(request, named)


def reference_to(table: str) -> str:
    """For `from`. The link of a table of friends is a secret, so it is only hinted at."""
    route = _resolved(urlsplit(table).path)
    return _digest(route.kwargs["token"]) if route and route.url_name == "friends" else table


def is_table(request: HttpRequest) -> bool:
    return bool(request.resolver_match and request.resolver_match.url_name in _TABLES)


def _as_table(request: HttpRequest, link: str) -> str:
    if not (link.isprintable() and url_has_allowed_host_and_scheme(link, {request.get_host()})):
        return ""
    parts = urlsplit(link)
    route = _resolved(parts.path)
    if route is None or route.url_name not in _TABLES:
        return ""
    query = urlencode([pair for pair in parse_qsl(parts.query) if pair[0] in _OF_A_TABLE], safe=",")
    return address(str(route.url_name), *route.kwargs.values()) + f"?{query}" * bool(query)


def _resolved(path: str) -> ResolverMatch | None:
    with translation.override("en" if path.startswith("/en/") else "de"):
        try:
            return resolve(path)
        except Resolver404:
            return None


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:12]
