"""What the frame around every page needs."""

from contextlib import suppress
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.db import Error
from django.http import HttpRequest
from django.urls import translate_url
from django.utils.encoding import escape_uri_path
from django.utils.translation import get_language

from games.boards.catalog import GAMES
from games.boards.wording.cards import NAMES, active_pack
from games.play.addresses import other_language
from games.players.sessions.access import player_of
from games.players.sessions.player import Player
from games.players.sessions.preferences import SWITCHES, Preferences
from games.players.storage.failures import NewerFormat
from games.web import returning
from games.web.releases import release

# --felt-dark in site.css, for the browser's own bars.
_DARK_FELTS = {"green": "#0a2c21", "blue": "#0d1f38", "wine": "#320f17", "slate": "#191f24"}


class Frame:
    """Lazy, since the answer to a move needs none of it."""

    games, names = GAMES.values(), NAMES

    def __init__(self, request: HttpRequest) -> None:
        self._request = request

    @cached_property
    def player(self) -> Player | None:
        # An error page must appear even when the session cannot be read.
        with suppress(Error, NewerFormat, AttributeError):
            return player_of(self._request)
        return None

    @property
    def preferences(self) -> Preferences:
        return self.player.preferences if self.player else Preferences()

    @property
    def classes(self) -> str:
        chosen = self.preferences
        switched_on = [name.replace("_", "-") for name in SWITCHES if getattr(chosen, name)]
        switched_on += ["german-suits"] * self.german_suits
        looks = [f"theme-{chosen.theme}", f"felt-{chosen.felt}", f"back-{chosen.card_back}"]
        return " ".join([*looks, f"pace-{chosen.pace}", *switched_on])

    @property
    def theme_colour(self) -> str:
        return _DARK_FELTS[self.preferences.felt]

    @property
    def release(self) -> str:
        return release()

    @property
    def german_suits(self) -> bool:
        return active_pack() == "german"

    @property
    def german_indices(self) -> bool:
        """German readers know the trick games with B and D."""
        if active_pack() == "french" and self.language == "de":
            return True
        return self.preferences.german_indices and active_pack() != "english"

    @property
    def at_trick_table(self) -> bool:
        return bool(active_pack())

    @cached_property
    def back(self) -> str:
        """The table that this page was opened from."""
        with suppress(Error, NewerFormat, AttributeError):
            return (
                "" if returning.is_table(self._request) else returning.table_behind(self._request)
            )
        return ""

    def link_from(self, table: str) -> str:
        """The query that lets another page lead back."""
        if not table and returning.is_table(self._request):
            table = self.address
        table = table or self.back
        return "?" + urlencode({"from": returning.reference_to(table)}, safe="/") if table else ""

    @property
    def language(self) -> str:
        return str(get_language())

    @property
    def other_language(self) -> str:
        return other_language()

    @cached_property
    def origin(self) -> str:
        return f"{self._request.scheme}://{self._request.get_host()}"

    @property
    def path(self) -> str:
        return str(escape_uri_path(self._request.path))

    @property
    def address(self) -> str:
        return self._request.get_full_path()

    @cached_property
    def paths(self) -> dict[str, str]:
        """This page in each language."""
        return {code: translate_url(self.path, code) for code in ("de", "en")}

    @property
    def other_address(self) -> str:
        if self._request.resolver_match is None:
            return "/" if other_language() == "de" else "/en/"
        return self.paths[other_language()] + self._query

    @property
    def shared_address(self) -> str:
        return self.path + self._query

    @property
    def _query(self) -> str:
        query = self._request.GET
        return f"?{query.urlencode(safe=',')}" if query else ""


def page_frame(request: HttpRequest) -> dict[str, Any]:
    return {"frame": Frame(request)}
