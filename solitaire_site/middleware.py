import logging
from collections.abc import Callable
from typing import TypeAlias

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from games.players.storage import health
from games.players.storage.failures import cause_of

Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
logger = logging.getLogger(__name__)


def health_check(get_response: Handler) -> Handler:
    """Answers before the checks of host and scheme, which a load balancer's probe would fail."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info != "/healthz":
            return get_response(request)
        try:
            health.probe()
        except Error as error:
            logger.error("The database takes no write: %s", cause_of(error))
            return HttpResponse("database unusable\n", content_type="text/plain", status=503)
        return HttpResponse("ok\n", content_type="text/plain")

    return middleware


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers["Content-Security-Policy"] = POLICY
        return response

    return middleware


def tell_location(get_response: Handler) -> Handler:
    """A script cannot read a redirect without following it, so it may ask to be told instead."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 303 and "HTTP_X_TELL_LOCATION" in request.META:
            response.status_code = 204
            response.headers["X-Location"] = response.headers["Location"]
        return response

    return middleware


def language_of(request: HttpRequest) -> str:
    """The address alone picks the language, so a link shows everyone the same page."""
    prefix = request.path_info[1:].partition("/")[0]
    return prefix if prefix in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def language_from_address(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        language = language_of(request)
        translation.activate(language)
        response = get_response(request)
        response.headers["Content-Language"] = language
        return response

    return middleware
