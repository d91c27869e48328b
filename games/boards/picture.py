"""The picture of a position for link previews: its open cards on the felt."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from django.template.loader import render_to_string

from games.boards.markup import face_parts
from games.boards.pieces import FACE_DOWN, Group, Layout
from games.engine.cards import Card, suit_of

WIDTH, HEIGHT = 1200, 630
_CARD_WIDTH, _CARD_HEIGHT, _GAP, _OVERLAP_STEP = 100, 138, 8, 56
_MARGIN, _LONGEST_ROW, _LEAST_WIDTH = 56, 13, 4 * 108

Row = Sequence[Card | None]
"""None keeps a place empty."""
Block = Sequence[Row]
"""Rows that overlap, each leaving the indices of the one before it."""


def blocks_of(layout: Layout) -> list[Block]:
    """The main zone, and beneath it whatever else lies open."""
    main = layout.zones["main"]
    others = [zone for zone in layout.zones.values() if zone is not main]
    rows = [_cards(group) for group in main]
    if main[0].key.startswith("pile"):
        piles = ([card for card in row if card] for row in rows)
        rows = list(map(list, zip_longest(*piles)))
    wrapped = [
        row[at : at + _LONGEST_ROW] for row in rows for at in range(0, len(row), _LONGEST_ROW)
    ]
    rest = [card for zone in others for group in zone for card in _cards(group) if card]
    return [wrapped, [rest]]


def picture_svg(blocks: Sequence[Block]) -> str:
    blocks = [block for block in blocks if any(map(any, block))]
    longest = max((len(row) for block in blocks for row in block), default=0)
    width = max(longest * (_CARD_WIDTH + _GAP) - _GAP, _LEAST_WIDTH)
    height = max(sum(map(_height, blocks)) - 2 * _GAP, _CARD_HEIGHT)
    scale = min((WIDTH - 2 * _MARGIN) / width, (HEIGHT - 2 * _MARGIN) / height)
    context = {
        "placing": f"translate({WIDTH / 2} {(HEIGHT - height * scale) / 2:.1f}) scale({scale:.3f})",
        "cards": list(_placed(blocks)),
    }
    return render_to_string("cards/picture.svg", context)


def _cards(group: Group) -> list[Card | None]:
    shown = (piece for piece in group.pieces if "buried" not in piece.marks)
    return [{"face": piece.key, "down": FACE_DOWN}.get(piece.kind) for piece in shown]


def _height(block: Block) -> int:
    return _CARD_HEIGHT + (len(block) - 1) * _OVERLAP_STEP + 2 * _GAP


def _placed(blocks: Sequence[Block]) -> Iterator[dict[str, object]]:
    top = 0
    for block in blocks:
        for level, row in enumerate(block):
            left = -(len(row) * (_CARD_WIDTH + _GAP) - _GAP) // 2
            for place, card in enumerate(row):
                if card:
                    at = f"{left + place * (_CARD_WIDTH + _GAP)} {top + level * _OVERLAP_STEP}"
                    parts = [] if card == FACE_DOWN else face_parts(card)
                    yield {"at": at, "is_red": suit_of(card) in "DH", "parts": parts}
        top += _height(block)
