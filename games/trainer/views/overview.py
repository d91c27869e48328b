"""The trainer's own page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.boards.catalog import GAMES
from games.measured import puzzles
from games.players.sessions.access import player_of
from games.trainer import tries


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    me = player_of(request).id
    context = {
        "daily_puzzle": tries.daily_puzzle(me, timezone.localdate()),
        "days": tries.DAYS_UNTIL_AGAIN,
        "shelves": [
            (game, standing := tries.Standing(me, slug), standing.total)
            for slug, game in GAMES.items()
            if game.training.lesson or puzzles.entries(slug)
        ],
    }
    return render(request, "trainer/overview.html", context)
