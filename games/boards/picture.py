"""A position as a drawing: for link previews, the start page and the strategy pages."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.boards.markup import face_parts
from games.boards.pieces import FACE_DOWN, Group, Layout, keys_of
from games.engine.cards import FULL_PACK, Card, suit_of
from games.engine.game import Move

WIDTH, HEIGHT = 1200, 630
_CARD_WIDTH, _CARD_HEIGHT, _GAP, _OVERLAP_STEP = 100, 138, 8, 56
_MARGIN, _LONGEST_ROW, _LEAST_WIDTH = 56, 11, 4 * 108
_SLOT = "slot"

Row = Sequence[Card | None]
"""None keeps a place empty."""
Block = Sequence[Row]
"""Rows that overlap, each leaving the indices of the one before it."""


def blocks_of(layout: Layout) -> list[Block]:
    """The main zone, and the other cards in a row above or beneath it."""
    main = layout.zones["main"]
    others = [group for zone in layout.zones.values() if zone is not main for group in zone]
    rows = [_cards(group) for group in main]
    if main[0].key.startswith("pile"):
        piles = ([card for card in row if card] or [_SLOT] for row in rows)
        rows = list(map(list, zip_longest(*piles)))
    blocks: list[Block] = [[*filter(any, rows)]]
    if len(rows) == 1:
        blocks = [[rows[0][at : at + _LONGEST_ROW]] for at in range(0, len(rows[0]), _LONGEST_ROW)]
    rest = [
        card
        for group in others
        for card in [*filter(None, _cards(group))] or [_SLOT] * (group.kind == "stack")
    ]
    return [*blocks, [rest]] if next(iter(layout.zones)) == "main" else [[rest], *blocks]


def picture_svg(blocks: Sequence[Block]) -> str:
    width, height, cards = _drawn(blocks, {})
    scale = min((WIDTH - 2 * _MARGIN) / width, (HEIGHT - 2 * _MARGIN) / height)
    placing = f"translate({WIDTH / 2} {(HEIGHT - height * scale) / 2:.1f}) scale({scale:.3f})"
    return render_to_string("cards/picture.svg", {"placing": placing, "cards": cards})


def drawing_html(blocks: Sequence[Block], **marked: Move) -> SafeString:
    """For a page, which has the cards' shapes. A card of both moves carries neither mark."""
    keys = [(key, mark) for mark, move in marked.items() for key in keys_of(move)]
    marks = {key: mark for key, mark in keys if [one for one, _ in keys].count(key) == 1}
    width, height, cards = _drawn(blocks, marks)
    box = f"{-width // 2 - 2 * _GAP} {-2 * _GAP} {width + 4 * _GAP} {height + 4 * _GAP}"
    return render_to_string("cards/drawing.svg", {"box": box, "cards": cards})


def _cards(group: Group) -> list[Card | None]:
    shown = (piece for piece in group.pieces if "buried" not in piece.marks)
    return [
        {"face": piece.key, "back": piece.key, "down": FACE_DOWN}.get(piece.kind) for piece in shown
    ]


def _drawn(blocks: Sequence[Block], marks: Mapping[str, str]) -> tuple[int, int, list[object]]:
    """Width, height, and the cards with their places. Each row is centred on 0."""
    width, top, cards = _LEAST_WIDTH, 0, list[object]()
    for block in (block for block in blocks if any(map(any, block))):
        for level, row in enumerate(block):
            length = len(row) * (_CARD_WIDTH + _GAP) - _GAP
            width, y = max(width, length), top + level * _OVERLAP_STEP
            for place, card in enumerate(row):
                if card:
                    x = -length // 2 + place * (_CARD_WIDTH + _GAP)
                    cards.append({"at": f"{x} {y}", "mark": marks.get(card), **_look(card)})
        top = y + _CARD_HEIGHT + 3 * _GAP
    return width, max(top - 3 * _GAP, _CARD_HEIGHT), cards


def _look(card: Card) -> dict[str, object]:
    if card in FULL_PACK:
        return {"suit": suit_of(card), "parts": face_parts(card)}
    return {"suit": "", "parts": [], "is_slot": card == _SLOT}
