"""The start page, and the pages that are mostly prose."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.boards.catalog import GAMES
from games.daily import progress
from games.pages.showcase import puzzle_sample, review_sample, table_drawing
from games.play.addresses import address
from games.players.sessions.access import player_of
from games.web.decorators import in_chosen_pack
from games.web.returning import table_behind


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    tiles = [(game, table_drawing(slug)) for slug, game in GAMES.items()]
    today = timezone.localdate()
    context = {
        "tiles": tiles,
        "sample": review_sample(),
        "puzzle": puzzle_sample(),
        "dailies": progress.dailies(player.id, today),
        "streak": progress.streak(player.id),
        "is_back": bool(player.round_lines or player.match_lines or player.tables),
    }
    return render(request, "pages/home.html", context)


@require_safe
@in_chosen_pack
def game_page(request: HttpRequest, slug: str, page: str) -> HttpResponse:
    if page == "strategy" and not GAMES[slug].is_measured:
        raise Http404
    # A table of friends has no game in its address, and the rules of no other are linked there.
    back = table_behind(request)
    is_its_own = back and not any(f"/{other}/" in back for other in GAMES if other != slug)
    play = back if is_its_own else address("table", slug)
    context = {"game": GAMES[slug], "page": page, "play_address": play}
    return render(request, f"{slug}/{get_language()}/{page}.html", context)


@require_safe
def site_page(request: HttpRequest, page: str) -> HttpResponse:
    context = {"operator": settings.OPERATOR}
    return render(request, f"pages/site/{get_language()}/{page}.html", context)
