"""Most requests ask a table of friends for news. They must cost little, and delay no move."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition
from time import monotonic, time

from django.db import Error, connections
from django.http import HttpRequest, HttpResponse

from games.friends import store

_TABLE = re.compile(r"/(?:tisch|en/table)/([\w-]+)/", re.ASCII)
_QUERY = re.compile(r"since=([0-9]{1,9})&due=([0-9]{1,12})")
_HEAD_START_SECONDS = 0.02
"""A post that takes longer is waiting for a search or the database, and holds nobody up."""


class _RightOfWay:
    """Threads share one interpreter, so whatever a poll computes, a move beside it waits for."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._posts, self._until = 0, 0.0

    @contextmanager
    def claimed(self) -> Iterator[None]:
        with self._changed:
            self._posts, self._until = self._posts + 1, monotonic() + _HEAD_START_SECONDS
        try:
            yield
        finally:
            with self._changed:
                self._posts -= 1
                self._changed.notify_all()

    def give_way(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._posts, self._until - monotonic())


class PollsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self._right_of_way = _RightOfWay()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method == "POST":
            with self._right_of_way.claimed():
                return self.get_response(request)
        is_poll = request.method == "GET" and "HTTP_HX_REQUEST" in request.META
        if is_poll and (table := _TABLE.fullmatch(request.path_info)):
            self._right_of_way.give_way()
            if _has_no_news(table[1], request.META.get("QUERY_STRING", "")):
                return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
        return self.get_response(request)


def _has_no_news(token: str, query: str) -> bool:
    """Once it is due, a poll goes on to the view, which notes that its sender is still there."""
    asked = _QUERY.match(query)
    if asked is None or int(asked[2]) <= time():
        return False
    # Checking the connection would be a second query. If it is broken, the layers below check it.
    database = connections["default"]
    database.health_check_done = True
    try:
        news = store.news_of(token)
    except Error:
        database.health_check_done = False
        return False
    return news == int(asked[1])
