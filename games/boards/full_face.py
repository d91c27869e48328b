"""A card's face as a printed pack has it: two heads, or as many pips as it counts.

Its indices are small, so it serves only where cards are large.
"""

from games.engine.cards import Card, rank_of, suit_of

_LEFT, _MIDDLE, _RIGHT, _CENTRE = 32, 50, 68, 69
_CORNERS = [(_LEFT, 27), (_RIGHT, 27)]
_SIDES = [(_LEFT, _CENTRE), (_RIGHT, _CENTRE)]
_INNER = [(_LEFT, 55), (_RIGHT, 55)]
# The pips that stand on both halves of a card, and those that stand only once.
_PIPS = {
    "2": ([(_MIDDLE, 29)], []),
    "3": ([(_MIDDLE, 29)], [(_MIDDLE, _CENTRE)]),
    "4": (_CORNERS, []),
    "5": (_CORNERS, [(_MIDDLE, _CENTRE)]),
    "6": (_CORNERS, _SIDES),
    "7": (_CORNERS, [*_SIDES, (_MIDDLE, 48)]),
    "8": ([*_CORNERS, (_MIDDLE, 48)], _SIDES),
    "9": ([*_CORNERS, *_INNER], [(_MIDDLE, _CENTRE)]),
    "T": ([*_CORNERS, *_INNER, (_MIDDLE, 41)], []),
}


def full_face(card: Card) -> str:
    """SVG for a card of 100 by 138, from the shapes in templates/cards/."""
    rank, suit = rank_of(card), suit_of(card)
    half = _use(f"rank-{rank}", ".5 2", ".37 .43") + _use(f"suit-{suit}", "3.5 26", ".14")
    once = ""
    if rank in _PIPS:
        paired, single = (_pips(suit, places) for places in _PIPS[rank])
        half, once = half + paired, single
    elif rank == "A":
        once = _use("wreath", "0 -24", "1") + _use(f"ace-{suit}", "0 -24", "1")
    else:
        half += _use(f"court-{rank}-{suit}", "16 -21.4", ".68")
    return f'<g fill="currentColor">{half}{once}<g transform="rotate(180 50 69)">{half}</g></g>'


def _pips(suit: str, places: list[tuple[int, int]]) -> str:
    return "".join(_use(f"suit-{suit}", f"{x - 10} {y - 10}", ".2") for x, y in places)


def _use(shape: str, place: str, scale: str) -> str:
    return f'<use href="#{shape}" transform="translate({place}) scale({scale})"/>'
