"""Most requests ask a table of friends for news. Where there is none, they end here."""

import re
from collections.abc import Callable
from time import time

from django.db import Error
from django.http import HttpRequest, HttpResponse

from games.friends import store

_TABLE = re.compile(r"/(?:tisch|en/table)/([\w-]+)/", re.ASCII)
_QUERY = re.compile(r"since=([0-9]{1,9})&due=([0-9]{1,12})")


class PollsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        is_poll = request.method == "GET" and "HTTP_HX_REQUEST" in request.META
        table = _TABLE.fullmatch(request.path_info) if is_poll else None
        if table and _has_no_news(table[1], request.META.get("QUERY_STRING", "")):
            return no_news()
        return self.get_response(request)


def no_news() -> HttpResponse:
    return HttpResponse(status=204, headers={"Cache-Control": "no-store"})


def _has_no_news(token: str, query: str) -> bool:
    """Once it is due, a poll goes on to the view, which notes that its sender is still there."""
    asked = _QUERY.match(query)
    if asked is None or int(asked[2]) <= time():
        return False
    try:
        return store.news_of(token) == int(asked[1])
    except Error:
        return False
