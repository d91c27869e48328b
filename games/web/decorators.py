"""What many views have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from games.boards.catalog import PATIENCE_GAMES
from games.boards.wording.cards import using_pack
from games.players.sessions.access import player_of, update_player
from games.players.sessions.preferences import CHOICES
from games.web.forms import read_choice

View: TypeAlias = Callable[..., HttpResponse]

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


def table_view(view: View) -> View:
    """For a page that answers htmx with a part of itself."""
    return page_with_form(vary_on_headers("HX-Request")(in_chosen_pack(view)))


def in_chosen_pack(view: View) -> View:
    """Draws and names the cards of a trick game in the player's pack. Any form may choose anew."""

    @wraps(view)
    def with_pack(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if arguments.get("slug") in PATIENCE_GAMES:
            return view(request, **arguments)
        before = player_of(request).preferences.pack
        pack = read_choice(request.POST, "pack", CHOICES["pack"], before)
        if pack != before:
            update_player(request, lambda player: player.with_preferences(pack=pack))
        with using_pack(pack):
            return view(request, **arguments)

    return with_pack
