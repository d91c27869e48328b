import re
from collections.abc import Callable
from contextlib import suppress

from django.db import Error
from django.http import HttpRequest, HttpResponse

from games.play.upkeep import sweep_if_due
from games.tables import store

Handler = Callable[[HttpRequest], HttpResponse]

_TABLE = re.compile(r"/(?:tisch|en/table)/([\w-]+)/", re.ASCII)


def answer_idle_polls(get_response: Handler) -> Handler:
    """Most requests ask a table of friends for news and find none; they skip the layers below."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_poll = request.method == "GET" and "HTTP_HX_REQUEST" in request.META
        if is_poll and (table := _TABLE.fullmatch(request.path_info)):
            since = request.META.get("QUERY_STRING", "").partition("&")[0]
            # The layers below have the page for a database that fails.
            with suppress(Error):
                version = store.version_of(table[1])
                if version is not None and since == f"since={version}":
                    return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
        return get_response(request)

    return middleware


def clear_expired(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "POST" and response.status_code < 400:
            sweep_if_due()
        return response

    return middleware
