"""Lets an open page notice that the site has been upgraded."""

from collections.abc import Callable

from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def release() -> str:
    """Changes whenever a script or a stylesheet does."""
    return getattr(staticfiles_storage, "manifest_hash", "") or "uncollected"


def name_release(get_response: Handler) -> Handler:
    name = release()

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers["X-Release"] = name
        return response

    return middleware
