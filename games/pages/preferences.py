"""The page of settings."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.boards.wording.preferences import CHOICE_WORDS, SWITCH_GROUPS
from games.play.addresses import address
from games.players.sessions.access import change_player, player_of
from games.players.sessions.player import Player
from games.players.sessions.preferences import CHOICES, SWITCHES
from games.players.storage.swapping import Change
from games.web.links import read_choice
from games.web.notices import Notice, carried_notice, see_other
from games.web.returning import table_behind


@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: HttpRequest) -> HttpResponse:
    form = request.POST
    if request.method != "POST":
        now = player_of(request).preferences._asdict()
        context = {
            "groups": SWITCH_GROUPS,
            "switched_on": [name for name in SWITCHES if now[name]],
            "choices": [
                (name, legend, [(one, label, one == now[name]) for one, label in options.items()])
                for name, (legend, options) in CHOICE_WORDS.items()
            ],
            "notice": carried_notice(request),
            "back": table_behind(request),
        }
        return render(request, "pages/player/settings.html", context)

    def change(player: Player) -> Change[Player, None]:
        before = player.preferences._asdict()
        chosen = {name: read_choice(form, name, CHOICES[name], before[name]) for name in CHOICES}
        after = player.preferences.load(chosen | {name: name in form for name in SWITCHES})
        return Change(replace(player, preferences=after), None)

    change_player(request, change)
    saved = Notice(_("Your settings are saved."))
    return see_other(
        table_behind(request, request.POST.get("back", "")) or address("settings"), saved
    )
