"""The picture of a deal for link previews: its open cards on the felt, as a PNG."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import resvg_py
from django.template.loader import render_to_string

from games.boards.markup import face_parts
from games.engine.cards import Card, suit_of

WIDTH, HEIGHT = 1200, 630
_CARD_WIDTH, _CARD_HEIGHT, _GAP, _OVERLAP_STEP = 100, 138, 8, 56
_MARGIN = 56

Rows = Sequence[Sequence[Card]]


@lru_cache(maxsize=32)
def picture_png(rows: Rows) -> bytes:
    """Each row is centred, and leaves only the indices of the one before it."""
    width = max(map(len, rows)) * (_CARD_WIDTH + _GAP) - _GAP
    height = _CARD_HEIGHT + (len(rows) - 1) * _OVERLAP_STEP
    scale = min((WIDTH - 2 * _MARGIN) / width, (HEIGHT - 2 * _MARGIN) / height)
    context = {
        "placing": f"translate({WIDTH / 2} {(HEIGHT - height * scale) / 2:.1f}) scale({scale:.3f})",
        "cards": list(_placed(rows)),
    }
    svg = render_to_string("cards/picture.svg", context)
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))


def _placed(rows: Rows) -> Iterator[dict[str, object]]:
    for level, row in enumerate(rows):
        left = -(len(row) * (_CARD_WIDTH + _GAP) - _GAP) // 2
        for place, card in enumerate(row):
            at = f"{left + place * (_CARD_WIDTH + _GAP)} {level * _OVERLAP_STEP}"
            parts = face_parts(card)[: None if level == len(rows) - 1 else 2]
            yield {"at": at, "is_red": suit_of(card) in "DH", "parts": parts}
