"""A sentence for the player, and how it survives the redirect when JavaScript is off."""

from collections.abc import Mapping
from typing import NamedTuple

from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from games.addresses import with_query
from games.engine.errors import Refusal
from games.engine.game import Move
from games.wording.refusals import explain
from games.wording.sentences import Text

_SALT = "notice"


class Notice(NamedTuple):
    text: str = ""
    kind: str = "info"
    error: str = ""
    """The reason code of a refusal."""
    advised: Move = ""
    selected: str = ""


NO_NOTICE = Notice()


def refused(refusal: Refusal, own: Mapping[str, Text] | None = None) -> Notice:
    return Notice(explain(refusal, own), "error", refusal.code)


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def see_other(link: str, notice: Notice = NO_NOTICE, revision: int = 0) -> HttpResponse:
    """The notice travels in the address, signed: a refusal must not write to the session."""
    if notice != NO_NOTICE:
        token = signing.dumps([revision, *notice], salt=_SALT, compress=True)
        link = with_query(link, f"notice={token}")
    return HttpResponseRedirect(link, status=303)


def carried_notice(request: HttpRequest, revision: int | None = None) -> Notice:
    """The notice in the address, unless play has gone on since it was given."""
    try:
        given_at, *fields = signing.loads(request.GET["notice"], salt=_SALT, max_age=600)
    except (KeyError, signing.BadSignature):
        return NO_NOTICE
    notice = Notice(*fields)
    return notice if notice.error or revision in (None, given_at) else NO_NOTICE
