"""Takes an entry off the list of what is running."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.play.addresses import address
from games.players.sessions.access import update_player
from games.players.sessions.player import Player
from games.web.decorators import page_with_form
from games.web.notices import see_other


@page_with_form
def tidy_up(request: HttpRequest) -> HttpResponse:
    """A page of its own, so that the start page needs no form and sets no cookie."""
    if request.method != "POST":
        return render(request, "pages/running/tidy_up.html")
    chosen = request.POST.getlist("id")

    def tidied(player: Player) -> Player:
        kept = player.with_rounds([one for one in player.rounds() if one.id not in chosen])
        kept = kept.with_matches([one for one in player.matches() if one.id not in chosen])
        return replace(kept, dropped=())

    update_player(request, tidied)
    return see_other(address("home"))
