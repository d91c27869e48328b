"""Friendly pages for whatever can go wrong."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from games.boards.catalog import GAMES
from games.boards.wording.refusals import explain
from games.boards.wording.sentences import Text
from games.engine.errors import Refusal
from games.players.storage.counters import TooOften
from games.players.storage.failures import NewerFormat, cause_of
from games.players.transfer import MAX_FILE_BYTES, MAX_FILE_MB

logger = logging.getLogger(__name__)

_NOT_FOUND = {
    "deal-out-of-range",
    "bad-deal-number",
    "no-daily-deal",
    "no-table",
    "no-hand",
    "no-puzzle",
    "hand-too-old",
    "foreign-match",
    "expired",
    "no-challenge",
    "no-recovery",
}
_HEADINGS = {
    400: _("That did not work"),
    403: _("That form has expired"),
    404: _("Nothing here"),
    405: _("That did not work"),
    413: _("That was too much at once"),
    429: _("Please wait a moment"),
    500: _("We dropped the cards"),
    503: _("Your play cannot be saved just now"),
}


def error_page(request: HttpRequest, status: int, cause: Text) -> HttpResponse:
    referrer = request.headers.get("Referer", "")
    came_from_here = url_has_allowed_host_and_scheme(referrer, {request.get_host()})
    context = {
        "status": status,
        "heading": _HEADINGS[status],
        "cause": cause,
        "back": referrer if came_from_here else "",
    }
    return render(request, "web/error.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        cause = _(
            "This site does not answer to that name. Its operator can add it to ALLOWED_HOSTS."
        )
        return HttpResponse(str(cause), content_type="text/plain; charset=utf-8", status=400)
    return error_page(request, 400, _("The request could not be read, so nothing was changed."))


def forbidden(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    cause = _(
        "Nothing was changed, and your round is safe. Go back, reload the page and try again. "
        "Playing needs cookies."
    )
    return error_page(request, 403, cause)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return forbidden(request)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 404, _("There is no page at this address. Is the link complete?"))


def server_error(request: HttpRequest) -> HttpResponse:
    cause = _("That was our fault. Every move that the table has shown you is safe.")
    return error_page(request, 500, cause)


class FriendlyErrorsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        is_upload = request.content_type == "multipart/form-data"
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE + (MAX_FILE_BYTES if is_upload else 0)
        length = request.META.get("CONTENT_LENGTH") or ""
        if length.isdecimal() and int(length[:18]) > limit:
            if is_upload:
                return error_page(
                    request, 413, explain(Refusal("file-too-large", limit=MAX_FILE_MB))
                )
            cause = _("A request can be at most %(limit)s KB. Nothing was changed.")
            return error_page(request, 413, cause % {"limit": limit // 1024})
        response = self.get_response(request)
        if response.status_code == 405:
            page = error_page(request, 405, _("This address cannot be opened in that way."))
            page.headers["Allow"] = response.headers["Allow"]
            return page
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            match = request.resolver_match
            game = GAMES.get(match.kwargs.get("slug", "")) if match else None
            status = (
                429 if isinstance(error, TooOften) else 404 if error.code in _NOT_FOUND else 400
            )
            return error_page(
                request, status, explain(error, game.texts.refusals if game else None)
            )
        if isinstance(error, NewerFormat):
            logger.error("Found data of a later release; upgrade this server.")
            return error_page(request, 503, _("The site is being updated. Please try again soon."))
        if isinstance(error, Error):
            logger.error("Database error: %s", cause_of(error))
            cause = _(
                "The database is busy or out of reach. Every move that the table has shown you "
                "is safe. Please try again in a moment."
            )
            return error_page(request, 503, cause)
        return None
