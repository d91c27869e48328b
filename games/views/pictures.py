"""The pictures in link previews. They show what the player sees first, and nothing more."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.boards.picture import Rows, picture_png
from games.catalog import GAMES, PATIENCE_GAMES
from games.engine.notation import read_deal_number
from games.engine.record import Record
from games.views import links

_A_MONTH = 30 * 24 * 60 * 60


@require_safe
@cache_control(public=True, max_age=_A_MONTH)
def deal_picture(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    deal, query = read_deal_number(number), request.GET
    if slug in PATIENCE_GAMES:
        patience = links.patience_rules(slug, query)
        view = patience.view(Record(patience, deal).state)
        return _png(PATIENCE_GAMES[slug].layout.picture_rows(view))
    rules = links.trick_rules(slug, query)
    return _png((rules.view(Record(rules, deal).state, links.read_seat(rules, query)).hand,))


@require_safe
@cache_control(public=True, max_age=_A_MONTH)
def game_picture(request: HttpRequest, slug: str) -> HttpResponse:
    return _png((GAMES[slug].texts.emblem,))


def _png(rows: Rows) -> HttpResponse:
    return HttpResponse(picture_png(rows), content_type="image/png")
