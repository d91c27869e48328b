"""The addresses of deals. `reverse` is slow, and a move needs several, so they are cached."""

from functools import lru_cache
from urllib.parse import urlencode

from django.urls import reverse
from django.utils import translation

from games.engine.game import AnyRules, Move
from games.engine.tricks.rules import TrickRules
from games.play.move_lists import written


@lru_cache(maxsize=4096)
def _path(name: str, arguments: tuple[object, ...], language: str) -> str:
    with translation.override(language):
        return reverse(name, args=arguments)


def address(name: str, *arguments: object, language: str = "", **query: object) -> str:
    """Empty query values are left out."""
    path = _path(name, arguments, language or translation.get_language())
    given = {key: value for key, value in query.items() if value}
    return f"{path}?{urlencode(given, safe=',')}" if given else path


def deal_address(
    rules: AnyRules,
    deal: int,
    moves: tuple[Move, ...] = (),
    *,
    page: str = "deal",
    seat: int = 0,
    language: str = "",
    **query: object,
) -> str:
    variant = "" if rules.variant == rules.variants[0] else rules.variant
    seats = rules.seats if isinstance(rules, TrickRules) else 0
    query = {"variant": variant, "seats": seats, "seat": seat, **query}
    link = address(page, rules.slug, deal, language=language, **query)
    return with_query(link, f"moves={written(moves)}") if moves else link


def with_query(link: str, query: str) -> str:
    return f"{link}{'&' if '?' in link else '?'}{query}"


def other_language() -> str:
    return "de" if translation.get_language() == "en" else "en"
