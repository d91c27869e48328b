"""Takes one shortcut at a time out of a running server."""

import sys
from contextlib import ExitStack
from typing import Any
from unittest.mock import patch

from django.http import HttpRequest, HttpResponse

from games.boards import markup
from games.engine import record
from games.play import addresses
from games.web import drawing


def _uncached(function: Any) -> list[Any]:
    module = sys.modules[function.__module__]
    return [patch.object(module, function.__name__, function.__wrapped__)]


SHORTCUTS: dict[str, list[Any]] = {
    "states": [
        patch.object(record, "_REMEMBERED_STATES", 0),
        patch.dict(record._states, clear=True),
    ],
    "cards": _uncached(markup.piece_html),
    "controls": _uncached(drawing._rendered),
    "addresses": _uncached(addresses._path),
    "csrf": [patch("solitaire_site.tokens.getattr", lambda *a: False, create=True)],
}

_taken_out = ExitStack()


def take_out(request: HttpRequest, name: str) -> HttpResponse:
    """Puts back the one before. An unknown name takes none out."""
    _taken_out.close()
    for one in SHORTCUTS.get(name, []):
        _taken_out.enter_context(one)
    return HttpResponse()
