import re
from typing import cast

from django.conf import settings
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from games.players.sessions.backend import SessionStore, is_issued, is_issued_here


class SessionCookieMiddleware(SessionMiddleware):
    """Only manages the cookie: every write has gone through `SessionStore.swap` by now."""

    def process_request(self, request: HttpRequest) -> None:
        key = request.COOKIES.get(_cookie_name(request))
        key = key or _key_from_before_tls(request) or _key_of_release_1(request)
        request.session = SessionStore(key, over_tls=request.is_secure())

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = cast(SessionStore, request.session)
        if not session.accessed:
            return response
        patch_vary_headers(response, ["Cookie"])
        # The back button must never show a table that has moved on since.
        response.headers.setdefault("Cache-Control", "private, no-store")
        # A page with a form hands out the key before the first write; other pages set no cookie.
        has_form = settings.CSRF_COOKIE_NAME in response.cookies and response.status_code < 500
        sent = request.COOKIES.get(_cookie_name(request))
        is_taken_over = (
            not sent and session.session_key and response.status_code < 500 and not session.is_new
        )
        if session.needs_cookie or is_taken_over or (has_form and session.lasting_key != sent):
            response.set_cookie(
                _cookie_name(request),
                session.lasting_key,
                max_age=settings.SESSION_COOKIE_AGE,
                httponly=True,
                samesite="Lax",
            )
        return response


def _cookie_name(request: HttpRequest) -> str:
    """A browser takes a `__Host-` cookie from no other subdomain, and never over plain HTTP."""
    return "__Host-" * request.is_secure() + settings.SESSION_COOKIE_NAME


def _key_from_before_tls(request: HttpRequest) -> str | None:
    """A key that was issued over TLS was never given the plain name: it has been planted."""
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return key if key and not is_issued(key, over_tls=True) else None


def _key_of_release_1(request: HttpRequest) -> str | None:
    """Its cookie had Django's name, which other sites on the same host use too.

    A key that was issued under our own name is not taken from there: it may have been planted.
    """
    keys = re.findall(
        r"(?:^|; ?)sessionid=([0-9a-z]{40})(?=;|$)", request.headers.get("Cookie", "")
    )
    return next((key for key in keys if not is_issued_here(key)), None)
