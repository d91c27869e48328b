"""A sentence for the player. Across a redirect it travels as one of Django's messages."""

import json
import time
from collections.abc import Mapping
from typing import NamedTuple

from django.contrib import messages
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from games.boards.wording.refusals import explain
from games.boards.wording.sentences import Text
from games.engine.errors import Refusal
from games.engine.game import Move

_SECONDS = 60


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


class _SeeOther(HttpResponseRedirect):
    status_code = 303
    message = ""


def see_other(link: str, notice: Notice = NO_NOTICE, revision: int | None = None) -> HttpResponse:
    response = _SeeOther(link)
    if notice != NO_NOTICE:
        response.message = json.dumps([int(time.time()), revision, *notice])
    return response


def carried_notice(request: HttpRequest, revision: int | None = None) -> Notice:
    """The latest, unless it is old or play has gone on since. Polls leave it to the page."""
    if is_htmx(request) or NoticeStorage.cookie_name not in request.COOKIES:
        return NO_NOTICE
    for message in [*messages.get_messages(request)][-1:]:
        given, given_at, *fields = json.loads(message.message)
        notice = Notice(*fields)
        holds = notice.error or given_at is None or revision in (None, given_at)
        if holds and time.time() - given < _SECONDS:
            return notice
    return NO_NOTICE


class NoticeStorage(CookieStorage):
    """A cookie, since a refusal must not write to the session; and not that of other sites."""

    cookie_name = "notice"


class NoticeMiddleware(MessageMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if isinstance(response, _SeeOther) and response.message:
            messages.info(request, response.message)
        return super().process_response(request, response)
