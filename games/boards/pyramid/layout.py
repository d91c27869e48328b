from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.boards import pieces
from games.boards.pieces import Group, Layout, Piece, Pointer, Sketch, face, marks, play, select
from games.boards.wording.cards import card_name
from games.boards.wording.sentences import about_move
from games.engine.cards import ACE_LOW, Card, pair_move
from games.engine.game import Move
from games.engine.patience.pyramid.rules import ROWS, TOTAL, Pyramid, State, View, free_cards
from games.engine.patience.rules import DEAL


def lay_out(rules: Pyramid, view: View, legal: list[Move], pointer: Pointer) -> Layout:
    at_hand = {*free_cards(view.pyramid), *view.known_stock[:1], *view.waste[-1:]}
    selected = pointer.selected if pointer.selected in at_hand and legal else ""
    playable = {card for move in legal for card in move.split("-")}

    def piece(card: Card) -> Piece:
        free = card in at_hand
        if card == selected:
            tap = pieces.DESELECT
        elif selected and card not in legal:
            tap = play(pair_move(selected, card))
        else:
            tap = select(card) if free and card not in legal else play(card)
        card_marks = marks(
            playable=card in playable and not selected,
            selected=card == selected,
            target=bool(selected) and pair_move(selected, card) in legal,
            advised=card in pointer.advised,
            covered=not free,
        )
        return face(card, tap if legal else None, card_marks, drop=card)

    places = tuple(piece(card) if card else pieces.GONE for card in view.pyramid)
    rows = pieces.rows(places[row.start : row.stop] for row in ROWS)
    waste = piece(view.waste[-1]) if view.waste else pieces.EMPTY
    stock = piece(view.known_stock[0]) if view.stock else pieces.EMPTY
    in_play = sum(map(bool, view.pyramid)) + view.stock + len(view.waste)
    reserve = [
        pieces.SOME_REMOVED if in_play < len(rules.pack) else pieces.NONE_REMOVED,
        Group("waste", pieces.WASTE, (waste,), drop=""),
        Group("stock-top", pieces.STOCK, (stock,)),
        Group("talon", pieces.TALON, (_dealer(view, rules.passes, legal, pointer),)),
    ]
    return Layout(
        {"main": rows, "reserve": reserve},
        [(gettext_noop("Stock pass"), f"{view.pass_number}/{rules.passes}")],
        _prompt(view, legal, selected),
        {move: _flight(move, view) for move in legal},
    )


def _flight(move: Move, view: View) -> list[tuple[str, str]]:
    if move != DEAL:
        return [(card, "sink") for card in move.split("-")]
    if not view.stock:
        return [(view.waste[-1], "stock")]
    return [(view.known_stock[0], "waste"), *[("stock", "stock-top")] * (view.stock > 1)]


def describe(move: Move) -> str:
    if move == DEAL:
        return _("Go on through the stock")
    words = _("Remove the %(card)s and the %(other)s") if "-" in move else _("Remove the %(card)s")
    return about_move(words, move)


def _dealer(view: View, passes: int, legal: list[Move], pointer: Pointer) -> Piece:
    if not view.stock and not (view.waste and view.pass_number < passes):
        why = gettext_noop("No more passes") if view.waste else gettext_noop("Stock empty")
        return Piece("slot", "stock", caption=why)
    dealer = pieces.dealer(legal, pointer)
    if view.stock:
        return dealer._replace(caption=pieces.DRAW, figure=view.stock)
    return dealer._replace(caption=gettext_noop("Turn over"), icon="restart")


def _prompt(view: View, legal: list[Move], selected: str) -> str:
    if selected:
        details = {"card": card_name(selected), "value": TOTAL - ACE_LOW[selected]}
        return _("The %(card)s needs a card worth %(value)s (ace 1, jack 11, queen 12).") % details
    if legal != [DEAL]:
        return _("Tap two free cards that add up to 13, or a king.")
    if view.stock:
        return _("No pair is free. Draw the next card.")
    return _("The stock is used up. Turn the waste over for the next pass.")


def sketch(state: State) -> list[Sketch]:
    rows = tuple(filter(any, (state.pyramid[row.start : row.stop] for row in ROWS)))
    return [
        Sketch("", rows, "peak"),
        Sketch(_("Waste"), (state.waste[-1:],)),
        Sketch(_("Stock"), (state.stock[:1],)),
    ]
