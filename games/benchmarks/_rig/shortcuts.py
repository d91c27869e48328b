"""Takes one shortcut at a time out of a running server."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any
from unittest.mock import patch

from games.boards import markup
from games.engine import record
from games.play import addresses
from games.web import drawing


def _uncached(function: Any) -> Callable[[], list[Any]]:
    module = sys.modules[function.__module__]
    return lambda: [patch.object(module, function.__name__, function.__wrapped__)]


SHORTCUTS: dict[str, Callable[[], list[Any]]] = {
    "states": lambda: [
        patch.object(record, "_REMEMBERED_STATES", 0),
        patch.dict(record._states, clear=True),
    ],
    "cards": _uncached(markup.piece_html),
    "controls": _uncached(drawing._rendered),
    "addresses": _uncached(addresses._path),
    "csrf": lambda: [patch("solitaire_site.tokens.getattr", lambda *a: False, create=True)],
}

_taken_out = ExitStack()


def take_out(name: str) -> None:
    """Puts back the one before. An unknown name takes none out."""
    _taken_out.close()
    for one in SHORTCUTS.get(name, list)():
        _taken_out.enter_context(one)
