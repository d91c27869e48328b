"""The markup of cards and piles. Joining cached strings is far cheaper than a template a card."""

from functools import lru_cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, gettext_noop

from games.boards.full_face import full_face
from games.boards.pieces import DOWN, FACE_DOWN, Flights, Group, Piece
from games.boards.wording.cards import card_name, vocabulary
from games.engine.cards import Card, rank_of, suit_of

_SPOKEN_MARKS = {
    "wrong": gettext_noop("your move"),
    "better": gettext_noop("the better move"),
    "playable": gettext_noop("playable"),
    "selected": gettext_noop("selected"),
    "target": gettext_noop("possible target"),
    "advised": gettext_noop("suggested"),
    "covered": gettext_noop("covered"),
    "barred": gettext_noop("not allowed"),
    "winner": gettext_noop("takes the trick"),
    "laid": gettext_noop("laid away"),
}
COURT_INKS = {
    "C": ("#1f5c4b", "#b9282b"),
    "D": ("#c4491f", "#1f5c4b"),
    "H": ("#b9282b", "#27457e"),
    "S": ("#27457e", "#b9282b"),
}
"""The mantle and the lining of each suit's court."""


def face_parts(card: Card) -> list[str]:
    """The shapes in templates/cards/shapes.svg that make up a face: the index, then the rest."""
    rank, suit = rank_of(card), suit_of(card)
    if rank in "JQK":
        middle = [f"court-{rank}-{suit}"]
    else:
        middle = ["wreath", f"ace-{suit}"] if rank == "A" else [f"pip-{suit}"]
    return [f"rank-{rank}", f"index-{suit}", *middle]


def face_svg(card: Card, may_be_large: bool = False) -> SafeString:
    """cards.css lays the full face over the other one when the card is wide enough."""
    shapes = "".join(f'<use href="#{part}"/>' for part in face_parts(card))
    if may_be_large:
        shapes += f'<g class="full"><rect width="100" height="138"/>{full_face(card)}</g>'
    return _card_svg(shapes)


def _card_svg(shapes: str) -> SafeString:
    return format_html('<svg viewBox="0 0 100 138" aria-hidden="true">{}</svg>', mark_safe(shapes))


def icon_svg(name: str) -> SafeString:
    shape, size = (name, 100) if name.startswith("suit-") else (f"icon-{name}", 24)
    return format_html(
        '<svg class="icon" viewBox="0 0 {0} {0}" aria-hidden="true"><use href="#{1}"/></svg>',
        size,
        shape,
    )


def picture_html(card: Card, marks: str = "") -> SafeString:
    """A card outside the table, as on a rules page."""
    if card == FACE_DOWN:
        return piece_html(DOWN, vocabulary())
    return format_html(
        '<span class="card face {} {}" role="img" aria-label="{}">{}</span>',
        suit_of(card),
        marks,
        card_name(card),
        face_svg(card, "large" in marks),
    )


def ornament_html(card: Card) -> SafeString:
    """A card that is only there for the look of it."""
    face = _card_svg(full_face(card))
    return format_html('<span class="card face {}">{}</span>', suit_of(card), face)


@lru_cache(maxsize=8192)
def piece_html(piece: Piece, words: str) -> SafeString:
    classes = f"card {piece.kind}{piece.marks}"
    if piece.kind == "edge":
        return format_html('<span class="{}"></span>', classes)
    if piece.kind == "down":
        return format_html(
            '<span class="{}" role="img" aria-label="{}"></span>', classes, gettext(piece.label)
        )
    spoken = [gettext(text) for text in (piece.caption, piece.label) if text]
    attributes: dict[str, str | None] = {"id": piece.key or None, "data-drop": piece.drop}
    if piece.kind == "face":
        spoken.append(card_name(piece.key))
        classes += f" {suit_of(piece.key)}"
        attributes |= {"id": f"card-{piece.key}", "data-card": piece.key}
        content = face_svg(piece.key, "large" in piece.marks)
    else:
        content = _plate_html(piece)
    spoken += [] if piece.figure is None else [str(piece.figure)]
    spoken += [gettext(text) for mark, text in _SPOKEN_MARKS.items() if mark in piece.marks]
    attributes |= {"class": classes, "aria-label": ", ".join(spoken)}
    tag = "button"
    if "buried" in piece.marks:
        tag, attributes["aria-hidden"] = "span", "true"
    elif piece.tap:
        attributes |= {"name": piece.tap.field, "value": piece.tap.value}
        attributes["tabindex"] = (
            "-1" if "covered" in piece.marks or "stuck" in piece.marks else None
        )
    elif piece.key == "stock":
        attributes["disabled"] = ""
    else:
        tag, attributes["role"] = "span", "img"
    return format_html("<{}{}>{}</{}>", tag, _attributes_html(attributes), content, tag)


def group_html(group: Group, words: str) -> SafeString:
    key, label, pieces, number, drop, kind = group
    content = "".join([piece_html(piece, words) for piece in pieces])
    return mark_safe(f"{_group_tag(key, label, number, drop, kind, words)}{content}</div>")


@lru_cache(maxsize=1024)
def _group_tag(key: str, label: str, number: int, drop: str | None, kind: str, words: str) -> str:
    attributes = {
        "id": key,
        "class": f"group {kind}".strip(),
        "aria-label": gettext(label) % {"number": number},
        "data-drop": drop,
    }
    return format_html('<div role="group"{}>', _attributes_html(attributes))


def flights_text(flights: Flights) -> str:
    """As static/js/flights.js reads it."""
    return " ".join(
        [f"{move}={','.join(map(':'.join, routes))}" for move, routes in flights.items()]
    )


def _plate_html(piece: Piece) -> SafeString:
    return format_html(
        "<span>{}{} {}</span>",
        icon_svg(piece.icon) if piece.icon else "",
        format_html("<small>{}</small> ", gettext(piece.caption)) if piece.caption else "",
        "" if piece.figure is None else format_html("<b>{}</b>", piece.figure),
    )


def _attributes_html(attributes: dict[str, str | None]) -> SafeString:
    given = ((name, value) for name, value in attributes.items() if value is not None)
    return format_html_join("", ' {}="{}"', given)
