"""The site, the bare view that a move is compared with, and probes of the server's own process."""

import os
import time
import tracemalloc
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template import engines
from django.urls import path

from games.benchmarks._rig.shortcuts import take_out
from games.benchmarks._rig.veteran import make_veteran
from games.play import computers
from games.searches.pool import pool
from solitaire_site import urls


@cache
def _small_template() -> Any:
    return engines["django"].from_string("<p>Visit number {{ visits }}</p>")


def bare(request: HttpRequest) -> HttpResponse:
    visits = request.session["visits"] = request.session.get("visits", 0) + 1
    # Django's own write. Its middleware would make this call, and ours does not.
    request.session.save(must_create=visits == 1)
    return HttpResponse(_small_template().render({"visits": visits}, request))


def cpu_seconds(request: HttpRequest) -> HttpResponse:
    return HttpResponse(str(time.process_time()))


def peak_bytes(request: HttpRequest) -> HttpResponse:
    """One call starts the tracing; the next ends it, and gives the most that was allocated."""
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop() if tracemalloc.is_tracing() else tracemalloc.start()
    return HttpResponse(str(peak))


def turns(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"process": os.getpid(), **_turns})


def _counted(expert: str, strengths: Sequence[str | None]) -> list[str | None]:
    _turns[expert] += 1
    return _with_expert(expert, strengths)


_turns: Counter[str] = Counter()
"""How often this process has asked the expert, the hurried one and the casual stand-in."""
_with_expert, computers.with_expert = computers.with_expert, _counted


def warm(request: HttpRequest) -> HttpResponse:
    return HttpResponse("warm" if pool.warm.wait(1) else "")


urlpatterns = [
    # First, so that the bare view pays nothing for the site's other addresses.
    path("probe/bare/", bare),
    *urls.urlpatterns,
    path("probe/cpu/", cpu_seconds),
    path("probe/peak/", peak_bytes),
    path("probe/veteran/<int:results>/<int:stretch>/", make_veteran),
    path("probe/without/<name>/", take_out),
    path("probe/turns/", turns),
    path("probe/warm/", warm),
]
