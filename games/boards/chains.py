"""What Golf and TriPeaks share: cards go onto the waste in chains, one rank up or down."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.boards.pieces import WASTE, Group, Layout, Piece, Pointer, face, face_down_stock
from games.boards.wording.cards import card_name
from games.boards.wording.sentences import about_move
from games.engine.cards import Card
from games.engine.game import Move
from games.engine.patience.rules import DEAL


def table_of(
    main: list[Group], cards: list[Card], left: int, view: Any, legal: list[Move], pointer: Pointer
) -> Layout:
    """Of the `left` cards in `main`, `cards` lie face up."""
    top, label, chain = view.waste[-1], gettext_noop("Chain"), pointer.chain
    tally = Piece("slot", "run", marks=" idle" * (chain < 2), caption=label, figure=chain)
    reserve = [
        *[Group("tally", label, (tally,))] * bool(legal),
        Group("waste", WASTE, (face(top),), drop=""),
        face_down_stock(view.stock, legal, pointer),
    ]
    # Every card, since the next ones of a run are tapped before their table has come.
    flights = {card: [(card, "waste")] for card in cards}
    if DEAL in legal:
        flights[DEAL] = [("stock", "waste")]
    zones = {"main": main, "reserve": reserve}
    return Layout(zones, [(gettext_noop("Left"), left)], _prompt(top, legal), flights)


def _prompt(top: Card, legal: list[Move]) -> str:
    if legal == [DEAL]:
        return _("No card fits. Tap the stock to turn a new one.")
    return _("Tap a card that is one rank above or below the %(card)s.") % {"card": card_name(top)}


def describe(move: Move) -> str:
    if move == DEAL:
        return _("Turn a card from the stock")
    return about_move(_("Play the %(card)s"), move)
