"""What a table is drawn from. All of it is hashable, so that its markup can be cached.

Labels are untranslated message ids here, and are translated once, with the markup.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import takewhile
from typing import Literal, NamedTuple

from django.utils.translation import gettext_noop

from games.engine.cards import Card
from games.engine.game import Move
from games.engine.patience.rules import DEAL


class Tap(NamedTuple):
    """The form field that a tap posts."""

    field: Literal["move", "select"]
    value: str


def play(move: Move) -> Tap:
    return Tap("move", move)


def select(what: str) -> Tap:
    return Tap("select", what)


DESELECT = select("")


class Piece(NamedTuple):
    kind: Literal["face", "edge", "down", "back", "slot"]
    key: str = ""
    """A face's card; else a name that stays the same from one move to the next."""
    tap: Tap | None = None
    marks: str = ""
    """Any of playable, selected, target, advised, covered, buried and large, with spaces."""
    drop: str | None = None
    """A card dropped here makes the move `CARD-drop`, or `CARD` if this is empty."""
    label: str = ""
    caption: str = ""
    icon: str = ""
    figure: int | None = None


class Group(NamedTuple):
    """A pile, a column or a row."""

    key: str
    label: str
    pieces: tuple[Piece, ...]
    number: int = 0
    drop: str | None = None
    kind: Literal["", "column", "stack"] = ""
    """In a column a card takes along what lies on it. A stack shows only its top."""


Flights = Mapping[Move, list[tuple[str, str]]]
"""Where a move's cards go, from and to: each a card, or the key of a piece or a group."""


class Layout(NamedTuple):
    zones: dict[str, list[Group]]
    counters: list[tuple[str, object]]
    prompt: str
    flights: Flights = {}
    """Lets the page start a move before the answer to it has come."""


class Pointer(NamedTuple):
    """What the table points at besides the cards themselves."""

    selected: str = ""
    """What the last tap has passed to `select`, cut short but not checked."""
    advised: Move = ""
    fanned: bool = False
    played: tuple[Move, ...] = ()

    @property
    def chain(self) -> int:
        """The moves since the last card came from the stock."""
        return len(list(takewhile(DEAL.__ne__, reversed(self.played))))


class Sketch(NamedTuple):
    """A part of an example on a rules page. None stands for an empty place."""

    label: str
    rows: tuple[tuple[Card | None, ...], ...]
    kind: Literal["", "columns", "peak", "cells"] = ""
    """With `columns`, each row is drawn as one. A `peak` leaves its empty places out."""


FACE_DOWN = "##"
"""In place of a card, in a sketch or a picture."""


def marks(
    *,
    playable: bool = False,
    selected: bool = False,
    target: bool = False,
    advised: bool = False,
    covered: bool = False,
) -> str:
    return (
        " playable" * playable
        + " selected" * selected
        + " target" * target
        + " advised" * advised
        + " covered" * covered
    )


def face(card: Card, tap: Tap | None = None, marks: str = "", drop: str | None = None) -> Piece:
    return Piece("face", card, tap, marks, drop)


EDGE, GONE = Piece("edge"), Piece("edge", marks=" gone")
DOWN = Piece("down", label=gettext_noop("face down"))
DRAW = gettext_noop("Draw")
EMPTY = Piece("slot", label=gettext_noop("empty"))
STOCK, WASTE, MOVES = gettext_noop("Stock"), gettext_noop("Waste"), gettext_noop("Moves")
TALON, REMOVED = gettext_noop("Stock to deal from"), gettext_noop("Removed")
_SINK = Piece("slot", "sink", label=REMOVED, icon="check")
NONE_REMOVED = Group("removed", REMOVED, (_SINK,), drop="")
SOME_REMOVED = NONE_REMOVED._replace(pieces=(_SINK._replace(marks=" heap"),))


def rows(cards: Iterable[tuple[Piece, ...]]) -> list[Group]:
    label = gettext_noop("Row %(number)s")
    return [Group(f"row-{number}", label, row, number) for number, row in enumerate(cards, 1)]


def dealer(legal: list[Move], pointer: Pointer) -> Piece:
    """What is tapped to take from the stock."""
    tap = play(DEAL) if DEAL in legal else None
    return Piece("back", "stock", tap, marks(advised=pointer.advised == DEAL))


def face_down_stock(
    cards: int, legal: list[Move], pointer: Pointer, caption: str = DRAW, shows_count: bool = True
) -> Group:
    if cards:
        top = dealer(legal, pointer)._replace(
            caption=caption, figure=cards if shows_count else None
        )
    else:
        top = Piece("slot", "stock", caption=gettext_noop("Stock empty"))
    return Group("talon", TALON, (top,))


def with_marks(layout: Layout, marked: Mapping[str, Move]) -> Layout:
    """Gives each mark to the cards and places of its move."""

    def with_mark(piece: Piece) -> Piece:
        own = [name for name, move in marked.items() if piece.key in keys_of(move)]
        return piece._replace(marks=" ".join((piece.marks, *own))) if own else piece

    return with_pieces(layout, with_mark)


def with_pieces(layout: Layout, changed: Callable[[Piece], Piece]) -> Layout:
    zones = {
        name: [group._replace(pieces=tuple(map(changed, group.pieces))) for group in groups]
        for name, groups in layout.zones.items()
    }
    return layout._replace(zones=zones)


def keys_of(move: Move) -> tuple[str, ...]:
    return ("stock",) if move == DEAL else (*move.split("-"), f"place-{move[3:]}")
