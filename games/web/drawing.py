"""Tags that every template has."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.formats import number_format
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from games.boards import markup
from games.boards.game import Game
from games.boards.pieces import Layout, Piece
from games.boards.tricks.layout import bid_words
from games.boards.wording.cards import SUIT_NAMES, card_name, vocabulary
from games.boards.wording.figures import percent
from games.engine.game import AnyRules

register = template.Library()
register.simple_tag(markup.icon_svg, name="icon")
register.simple_tag(markup.picture_html, name="card")
register.simple_tag(markup.ornament_html, name="ornament")
register.filter(markup.flights_text)
register.filter(card_name)
register.filter(percent)
register.filter(bid_words)


@register.simple_tag
def piece(piece: Piece) -> SafeString:
    return markup.piece_html(piece, vocabulary())


@register.simple_tag
def suit(letter: str) -> SafeString:
    """A suit's symbol and name."""
    return format_html(
        '<span class="suit"><svg class="{0}" viewBox="0 0 100 100" aria-hidden="true">'
        '<use href="#suit-{0}"/></svg>{1}</span>',
        letter,
        SUIT_NAMES[letter],
    )


@register.simple_tag
def court(german_suits: bool) -> list[tuple[object, ...]]:
    """Each court card's rank, figure and suit, its two inks, and whether it looks to the right."""
    figures = {"K": "king", "Q": "ober" if german_suits else "queen", "J": "jack"}
    return [
        (rank, figure, suit, *inks, (suit in "DS") != (rank == "Q"))
        for rank, figure in figures.items()
        for suit, inks in markup.COURT_INKS.items()
    ]


@register.simple_tag
def zones(layout: Layout) -> SafeString:
    words = vocabulary()
    return mark_safe(
        "".join(
            f'<div class="zone {name}">'
            f"{''.join([markup.group_html(group, words) for group in groups])}</div>"
            for name, groups in layout.zones.items()
        )
    )


@register.simple_tag
def counters(named: list[tuple[str, object]]) -> SafeString:
    pairs = ((gettext(label), value) for label, value in named)
    return format_html_join("", "<div><dt>{}</dt> <dd>{}</dd></div> ", pairs)


@register.simple_tag
@cache
def preload_modules(names: str) -> SafeString:
    """Else a browser learns of them import by import, and each step costs a round trip."""
    files = ((static(f"js/{name}.js"),) for name in names.split())
    return format_html_join("", '<link rel="modulepreload" href="{}">', files)


@register.simple_tag
def include_cached(name: str, **values: Hashable) -> SafeString:
    """Like `include … only`, for parts of a table that take few different values."""
    return _rendered(name, tuple(values.items()), vocabulary())


@lru_cache(maxsize=8192)
def _rendered(name: str, values: tuple[tuple[str, Hashable], ...], words: str) -> SafeString:
    return render_to_string(name, dict(values))


@register.filter
def signed(number: int | None) -> str:
    return "·" if number is None else f"{number:+}".replace("-", "−") if number else "0"


@register.filter
def unbroken(text: str) -> SafeString:
    """Keeps a card's name, such as Herz-7, on one line."""
    return mark_safe(
        re.sub(r"\w+-\w+", r'<span class="unbroken">\g<0></span>', conditional_escape(text))
    )


@register.filter
def minus(number: int) -> str:
    return str(number).replace("-", "−")


@register.filter
def left_over(left: int, game: Game[AnyRules]) -> str:
    return game.texts.left_over(left)


@register.filter
def grouped(number: int) -> str:
    return number_format(number, force_grouping=True)


@register.simple_tag(takes_context=True)
def from_here(context: template.Context) -> str:
    """For a link to a page that should lead back to this table."""
    return str(context["frame"].link_from(context.get("address", "")))
