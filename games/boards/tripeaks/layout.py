from django.utils.translation import gettext as _

from games.boards import pieces
from games.boards.chains import describe as describe
from games.boards.chains import table_of
from games.boards.pieces import Layout, Piece, Pointer, Sketch, face, marks, play
from games.engine.game import Move
from games.engine.patience.tripeaks.rules import ROWS, State, TriPeaks, View, free_cards

# The places of each row, with None in the valleys.
_ROWS = ((0, None, None, 1, None, None, 2), (3, 4, None, 5, 6, None, 7, 8), *ROWS[2:])
_LEFT_PEAK = ((0,), (3, 4), (9, 10, 11))


def lay_out(rules: TriPeaks, view: View, legal: list[Move], pointer: Pointer) -> Layout:
    free = free_cards(view.peaks)

    def piece(place: int | None) -> Piece:
        if place is None or not (card := view.peaks[place]):
            return pieces.DOWN if place in view.face_down else pieces.GONE
        shown = marks(
            playable=card in legal, advised=card == pointer.advised, covered=card not in free
        )
        return face(card, play(card) if legal else None, shown)

    rows = pieces.rows(tuple(map(piece, row)) for row in _ROWS)
    cards = [card for card in view.peaks if card]
    return table_of(rows, cards, len(cards) + len(view.face_down), view, legal, pointer)


def sketch(state: State) -> list[Sketch]:
    rows = tuple(tuple(state.peaks[place] for place in row) for row in _LEFT_PEAK)
    return [Sketch("", rows, "peak"), Sketch(_("Waste"), (state.waste[-1:],))]
