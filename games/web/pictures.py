"""The pictures in link previews. They show what the link's reader sees first, and nothing more."""

from collections.abc import Sequence
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from games.boards.catalog import GAMES, TRICK_GAMES
from games.boards.picture import Block, picture_svg
from games.searches.painting import png_of
from games.searches.pool import NoSearch, painters
from games.web import links

_A_MONTH = 30 * 24 * 60 * 60


@require_safe
def deal_picture(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    record = links.read_record(slug, number, request.GET)
    seat = links.read_seat(record.rules, request.GET) if slug in TRICK_GAMES else 0
    return picture_of(GAMES[slug].pictured(record.rules, record.rules.view(record.state, seat)))


@require_safe
def game_picture(request: HttpRequest, slug: str) -> HttpResponse:
    return picture_of([[GAMES[slug].texts.emblem]])


def picture_of(blocks: Sequence[Block]) -> HttpResponse:
    """Pictures wait for each other and give way to play, so no crawler can stall a table."""
    try:
        response = HttpResponse(_png(picture_svg(blocks)), content_type="image/png")
    except NoSearch:
        return HttpResponse(status=503, headers={"Retry-After": "5", "Cache-Control": "no-store"})
    patch_cache_control(response, public=True, max_age=_A_MONTH)
    return response


@lru_cache(maxsize=32)
def _png(svg: str) -> bytes:
    return painters.run(png_of, svg)
