from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.boards import pieces
from games.boards.chains import describe as describe
from games.boards.chains import table_of
from games.boards.pieces import Group, Layout, Piece, Pointer, Sketch, face, marks, play
from games.engine.cards import Deck
from games.engine.game import Move
from games.engine.patience.golf.rules import Golf, State, View


def lay_out(rules: Golf, view: View, legal: list[Move], pointer: Pointer) -> Layout:
    label = gettext_noop("Column %(number)s")
    columns = [
        Group(f"pile-{number}", label, _column(column, legal, pointer), number)
        for number, column in enumerate(view.columns, 1)
    ]
    cards = [card for column in view.columns for card in column]
    return table_of(columns, cards, len(cards), view, legal, pointer)


def _column(column: Deck, legal: list[Move], pointer: Pointer) -> tuple[Piece, ...]:
    if not column:
        return (pieces.EMPTY,)
    *covered, top = column
    top_marks = marks(playable=top in legal, advised=top == pointer.advised)
    return (*map(face, covered), face(top, play(top) if legal else None, top_marks))


def sketch(state: State) -> list[Sketch]:
    columns = tuple(zip(*state.columns, strict=True))
    return [Sketch(_("Columns"), columns), Sketch(_("Waste"), (state.waste[-1:],))]
