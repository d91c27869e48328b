"""A sentence for the player, and how it survives the redirect when JavaScript is off."""

import re
import secrets
from collections.abc import Callable, Mapping
from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from games.boards.wording.refusals import explain
from games.boards.wording.sentences import Text
from games.engine.errors import Refusal
from games.engine.game import Move
from games.play.addresses import with_query

_SALT, _COOKIE = "notice-2", "noticed"
_SECONDS = 600


class Notice(NamedTuple):
    text: str = ""
    kind: str = "info"
    error: str = ""
    """The reason code of a refusal."""
    advised: Move = ""
    selected: str = ""
    typed: dict[str, str] | None = None
    """The fields of a refused form, to fill it in again."""

    @property
    def is_passing(self) -> bool:
        """Whether asking again soon will help."""
        return self.error in ("busy", "warming-up")


NO_NOTICE = Notice()


def refused(refusal: Refusal, own: Mapping[str, Text] | None = None) -> Notice:
    return Notice(explain(refusal, own), "error", refusal.code)


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def see_other(link: str, notice: Notice = NO_NOTICE, revision: int | None = None) -> HttpResponse:
    """The notice travels in the address, signed: a refusal must not write to the session."""
    if notice != NO_NOTICE:
        token = signing.dumps([secrets.token_hex(2), revision, *notice], salt=_SALT, compress=True)
        link = with_query(link, f"notice={token}")
    return HttpResponseRedirect(link, status=303)


def carried_notice(request: HttpRequest, revision: int | None = None) -> Notice:
    """The notice in the address, unless it has been shown or play has gone on since."""
    token = request.GET.get("notice", "")
    if not token or request.COOKIES.get(_COOKIE) == token[-12:]:
        return NO_NOTICE
    try:
        _, given_at, *fields = signing.loads(token, salt=_SALT, max_age=_SECONDS)
    except signing.BadSignature:
        return NO_NOTICE
    notice = Notice(*fields)
    return notice if notice.error or given_at is None or revision in (None, given_at) else NO_NOTICE


def notices_show_once(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """A reload keeps the address, so a cookie remembers that its notice has been shown."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "GET" and (token := request.GET.get("notice")):
            shown = re.sub("[^0-9A-Za-z_-]", "", token[-12:])
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(
                _COOKIE, shown, _SECONDS, secure=secure, httponly=True, samesite="Lax"
            )
        return response

    return middleware
