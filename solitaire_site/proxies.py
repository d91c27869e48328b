"""Finds out who is visiting, and whether over HTTPS, when a proxy stands in between."""

from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

from solitaire_site.middleware import Handler, language_of

_SCHEME, _CHAIN = "HTTP_X_FORWARDED_PROTO", "HTTP_X_FORWARDED_FOR"
_SIGNS_OF_A_PROXY = (_SCHEME, _CHAIN, "HTTP_FORWARDED", "HTTP_X_REAL_IP")


def behind_proxies(get_response: Handler) -> Handler:
    """From here on, REMOTE_ADDR is the visitor's. Over HTTPS, every cookie is `Secure`."""

    def middleware(request: HttpRequest) -> HttpResponse:
        visitor = _visitor(request)
        if visitor is None:
            return _refusal(request)
        request.META["REMOTE_ADDR"] = visitor
        response = get_response(request)
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware


def _visitor(request: HttpRequest) -> str | None:
    """Each of our own proxies appends one address; anything before those could be forged."""
    meta, proxies = request.META, settings.TLS_PROXIES
    peer: str = meta["REMOTE_ADDR"]
    if proxies == 0 or (proxies is None and not _is_forwarded(request)):
        return peer
    chain = [one.strip() for one in meta.get(_CHAIN, "").split(",") if one.strip()]
    if proxies:
        return str([*chain, peer][-1 - min(proxies, len(chain))])
    if not (_is_this_machine(peer) and chain and _SCHEME in meta):
        return None
    return next((one for one in reversed(chain) if not _is_this_machine(one)), peer)


def _is_forwarded(request: HttpRequest) -> bool:
    """A proxy that adds no header shows by a form that was sent to our name over HTTPS."""
    meta = request.META
    has_ended_tls = meta.get("HTTP_ORIGIN") == f"https://{meta.get('HTTP_HOST')}"
    return has_ended_tls or any(name in meta for name in _SIGNS_OF_A_PROXY)


def _is_this_machine(address: str) -> bool:
    with suppress(ValueError):
        return ip_address(address.removeprefix("::ffff:")).is_loopback
    return False


def _refusal(request: HttpRequest) -> HttpResponse:
    with translation.override(language_of(request)):
        cause = _(
            "This site does not know whether to believe the proxy in front of it. Its operator "
            "can have the proxy send X-Forwarded-For and X-Forwarded-Proto, and set "
            "SOLITAIRE_TLS_PROXIES to the number of proxies."
        )
    return HttpResponse(cause, content_type="text/plain; charset=utf-8", status=400)
