"""What Golf and TriPeaks share: cards go onto the waste in chains, one rank up or down."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.boards.pieces import WASTE, Group, Piece, Pointer, face, face_down_stock
from games.boards.wording.cards import card_name
from games.engine.cards import Card
from games.engine.game import Move
from games.engine.patience.rules import DEAL


def stock_and_waste(stock: int, top: Card, legal: list[Move], pointer: Pointer) -> list[Group]:
    groups = [Group("waste", WASTE, (face(top),), drop=""), face_down_stock(stock, legal, pointer)]
    label, chain = gettext_noop("Chain"), pointer.chain
    tally = Piece("slot", "run", marks=" idle" * (chain < 2), caption=label, figure=chain)
    return [Group("tally", label, (tally,)), *groups] if legal else groups


def prompt(top: Card, legal: list[Move]) -> str:
    if legal == [DEAL]:
        return _("No card fits. Tap the stock to turn a new one.")
    return _("Tap a card that is one rank above or below the %(card)s.") % {"card": card_name(top)}


def describe(move: Move) -> str:
    if move == DEAL:
        return _("Turn a card from the stock")
    return _("Play the %(card)s") % {"card": card_name(move)}
