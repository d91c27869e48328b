from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.boards import pieces
from games.boards.pieces import Group, Layout, Piece, Pointer, Sketch, face, marks, play
from games.boards.wording.cards import card_name
from games.engine.cards import Deck
from games.engine.game import Move
from games.engine.patience.golf.rules import Golf, State, View
from games.engine.patience.rules import DEAL

_RUN = gettext_noop("In a row")


def lay_out(rules: Golf, view: View, legal: list[Move], pointer: Pointer) -> Layout:
    label = gettext_noop("Column %(number)s")
    columns = [
        Group(f"pile-{number}", label, _column(column, legal, pointer), number)
        for number, column in enumerate(view.columns, 1)
    ]
    waste = Group("waste", pieces.WASTE, (face(view.waste[-1]),), drop="")
    if legal == [DEAL]:
        prompt = _("No card fits. Tap the stock to turn a new one.")
    else:
        prompt = _("Tap a card that is one rank above or below the %(card)s.")
        prompt %= {"card": card_name(view.waste[-1])}
    reserve = [waste, pieces.face_down_stock(view.stock, legal, pointer)]
    if legal:
        run = Piece(
            "slot", "run", marks=" idle" * (pointer.run < 2), caption=_RUN, figure=pointer.run
        )
        reserve.insert(0, Group("tally", _RUN, (run,)))
    # Every card, since the next ones of a run are tapped before their table has come.
    flights = {card: [(card, "waste")] for column in view.columns for card in column}
    return Layout(
        {"main": columns, "reserve": reserve},
        [(pieces.STOCK, view.stock), (gettext_noop("Left"), sum(map(len, view.columns)))],
        prompt,
        flights | ({DEAL: [("stock", "waste")]} if DEAL in legal else {}),
    )


def describe(move: Move) -> str:
    if move == DEAL:
        return _("Turn a card from the stock")
    return _("Play the %(card)s") % {"card": card_name(move)}


def _column(column: Deck, legal: list[Move], pointer: Pointer) -> tuple[Piece, ...]:
    if not column:
        return (pieces.EMPTY,)
    *covered, top = column
    top_marks = marks(playable=top in legal, advised=top == pointer.advised)
    return (*map(face, covered), face(top, play(top) if legal else None, top_marks))


def sketch(state: State) -> list[Sketch]:
    columns = tuple(zip(*state.columns, strict=True))
    return [Sketch(_("Columns"), columns), Sketch(_("Waste"), (state.waste[-1:],))]
