"""A chat app takes the punctuation after a link for a part of it, and some add a query."""

import re
from collections.abc import Callable
from urllib.parse import quote, unquote

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import escape_leading_slashes

Handler = Callable[[HttpRequest], HttpResponse]

_MARKS = ".,;:!?)]}>*~'\"“”‘’«»‹›… "
_OPENERS = {")": "(", "]": "[", "}": "{", ">": "<"}
_SECOND_QUERY = re.compile(r"\?(?:utm_\w+|\w+clid|igshi?d?|si)=.*")


def _without_marks(text: str) -> str:
    """A bracket that was opened in the link belongs to it."""
    own = [closer for closer, opener in _OPENERS.items() if opener in text]
    return text.rstrip("".join(mark for mark in _MARKS if mark not in own))


def _mended_query(query: str) -> str:
    rest, equals, value = _SECOND_QUERY.sub("", query).rpartition("=")
    bare = _without_marks(unquote(value))
    return rest + equals + (value if bare == unquote(value) else quote(bare, safe=",/+"))


def mend_pasted_links(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        given = request.path, request.META.get("QUERY_STRING", "")
        path, query = _without_marks(given[0]), _mended_query(given[1])
        if request.method not in ("GET", "HEAD") or (path, query) == given:
            return get_response(request)
        link = f"{quote(path)}?{query}" if query else quote(path)
        return HttpResponseRedirect(escape_leading_slashes(link))

    return middleware
