"""The trick games are drawn and named in the pack that the player has chosen."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse

from games.boards.catalog import PATIENCE_GAMES
from games.boards.wording.cards import using_pack
from games.players.sessions.access import player_of, update_player
from games.players.sessions.preferences import CHOICES
from games.web.forms import read_choice


def in_chosen_pack(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Any form of the view may choose anew."""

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
