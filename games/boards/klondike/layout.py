from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.boards import pieces
from games.boards.building.piles import BURIED, HOME, Table, sketches
from games.boards.building.piles import describe as describe
from games.boards.pieces import FACE_DOWN, Group, Layout, Piece, Pointer, Sketch, face
from games.engine.cards import rank_of
from games.engine.game import Move
from games.engine.patience.klondike.rules import Klondike, State, View
from games.engine.patience.rules import DEAL


def lay_out(rules: Klondike, view: View, legal: list[Move], pointer: Pointer) -> Layout:
    table = Table(view.columns, legal, pointer)
    columns = [
        table.column(at, below, settled=not below and bool(cards) and rank_of(cards[0]) == "K")
        for at, (below, cards) in enumerate(zip(view.face_down, view.columns, strict=True))
    ]
    zones = {
        "homes": table.foundations(view.foundations, give_back=True),
        "spare": [_waste(view, table), _stock(view, legal, pointer)],
        "main": columns,
    }
    counters: list[tuple[str, object]] = [
        (HOME, sum(map(len, view.foundations))),
        (gettext_noop("Passes"), view.pass_number),
    ]
    flights = table.flights() | ({DEAL: _dealt(rules, view)} if DEAL in legal else {})
    return Layout(zones, counters, table.prompt() or _prompt(view, legal, pointer), flights)


def _waste(view: View, table: Table) -> Group:
    below, fan = view.waste[: -view.fanned], view.waste[-view.fanned :]
    shown = (
        pieces.EMPTY._replace(marks=" buried" * bool(fan)),
        *map(BURIED.__getitem__, below),
        *(face(card, marks=" spread-out") for card in fan[:-1]),
        *map(table.card, fan[-1:]),
    )
    return Group("waste", pieces.WASTE, shown, kind="stack")


def _stock(view: View, legal: list[Move], pointer: Pointer) -> Group:
    """From the second pass on its cards are known, and wait beneath the back to be drawn."""
    dealer = pieces.dealer(legal, pointer)
    if view.stock:
        top = dealer._replace(label=pieces.DRAW, figure=view.stock)
    elif view.waste:
        top = dealer._replace(kind="slot", label=gettext_noop("Turn over"), icon="restart")
    else:
        top = Piece("slot", "stock", label=gettext_noop("Stock empty"))
    known = map(BURIED.__getitem__, reversed(view.known_stock))
    return Group("talon", pieces.TALON, (*known, top), kind="stack")


def _dealt(rules: Klondike, view: View) -> list[tuple[str, str]]:
    if not view.stock:
        return [(card, "stock") for card in view.waste[-view.fanned :]]
    return [("talon" if view.known_stock else "stock", "waste")] * min(rules.draw, view.stock)


def _prompt(view: View, legal: list[Move], pointer: Pointer) -> str:
    if not view.stock and view.waste:
        return _("The stock is used up. Turn the waste over for the next pass.")
    if legal == [DEAL]:
        return _("No card fits. Tap the stock to turn a new one.")
    opening = _("Build down, red on black and black on red. Tap a card, or drag it.")
    return "" if pointer.played[8:] else opening


def sketch(state: State) -> list[Sketch]:
    piles = zip(state.face_down, state.columns, strict=True)
    columns = [(FACE_DOWN,) * len(below) + cards for below, cards in piles]
    waste = [Sketch(_("Waste"), (state.waste[-3:],), "columns")] if state.waste else []
    return sketches(columns, state.foundations) + waste
