from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.boards import pieces
from games.boards.pieces import Group, Layout, Piece, Pointer, Sketch, face, marks, play, select
from games.boards.wording.cards import card_name
from games.boards.wording.sentences import about_move
from games.engine.cards import Card
from games.engine.game import Move
from games.engine.patience.accordion.rules import Accordion, State


def lay_out(rules: Accordion, view: State, legal: list[Move], pointer: Pointer) -> Layout:
    reach: dict[Card, list[Card]] = {}
    for move in legal:
        card, target = move.split("-")
        reach.setdefault(card, []).append(target)
    selected = pointer.selected if pointer.selected in view.row and legal else ""
    targets = reach.get(selected, [])

    def tap(card: Card) -> pieces.Tap:
        if card == selected:
            return pieces.DESELECT
        if card in targets or (selected and card not in reach):
            return play(f"{selected}-{card}")
        if pointer.advised.startswith(card):
            return play(pointer.advised)
        own = reach.get(card, [])
        return play(f"{card}-{own[0]}") if len(own) == 1 else select(card)

    def piece(card: Card) -> Piece:
        card_marks = marks(
            playable=card in reach and not targets,
            selected=card == selected,
            target=card in targets,
            advised=card in pointer.advised,
        )
        return face(card, tap(card) if legal else None, card_marks, drop=card)

    row = Group("row", gettext_noop("The row, from the left"), tuple(map(piece, view.row)))
    counters = [(gettext_noop("Piles"), len(view.row))]
    flights = {f"{card}-{onto}": [(card, onto)] for card in reach for onto in reach[card]}
    return Layout({"main": [row]}, [*counters], _prompt(selected, targets), flights)


def describe(move: Move) -> str:
    return about_move(_("Put the %(card)s on the %(other)s"), move)


def _prompt(selected: Card, targets: list[Card]) -> str:
    if not selected:
        return _("Tap a card that shares suit or rank with the first or third card before it.")
    if targets:
        words = _("Where should the %(card)s go? Tap a marked pile.")
    else:
        words = _("The %(card)s matches neither the first nor the third card before it.")
    return words % {"card": card_name(selected)}


def sketch(state: State) -> list[Sketch]:
    return [Sketch("", (state.row,))]
