from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.boards import pieces
from games.boards.pieces import Group, Layout, Piece, Pointer, Sketch, face, marks, play, select
from games.boards.wording.cards import card_name
from games.boards.wording.sentences import about_move
from games.engine.cards import Card, tops
from games.engine.game import Move
from games.engine.patience.aces_up.rules import AcesUp, State, View
from games.engine.patience.rules import DEAL


def lay_out(rules: AcesUp, view: View, legal: list[Move], pointer: Pointer) -> Layout:
    shifts = [move.split("-") for move in legal if "-" in move]
    if not any(pointer.selected in shift for shift in shifts):
        pointer = pointer._replace(selected="")
    piles = [
        Group(
            f"pile-{number}",
            gettext_noop("Pile %(number)s"),
            _pile(pile, str(number), legal, pointer, open_to_all=rules.variant == "any-pile"),
            number,
            drop=str(number),
        )
        for number, pile in enumerate(view.piles, 1)
    ]
    removed = pieces.SOME_REMOVED if view.removed else pieces.NONE_REMOVED
    stock = pieces.face_down_stock(view.stock, legal, pointer, gettext_noop("Deal"), False)
    return Layout(
        {"main": piles, "reserve": [removed, stock]},
        [(pieces.STOCK, view.stock), (pieces.REMOVED, len(view.removed))],
        _prompt(view, legal, pointer.selected),
        {move: _flight(move) for move in legal},
    )


def _flight(move: Move) -> list[tuple[str, str]]:
    if move == DEAL:
        return [("stock", f"pile-{number}") for number in "1234"]
    card, _dash, pile = move.partition("-")
    return [(card, f"pile-{pile}" if pile else "sink")]


def describe(move: Move) -> str:
    if move == DEAL:
        return _("Deal four cards")
    words = _("Move the %(card)s to pile %(pile)s") if "-" in move else _("Remove the %(card)s")
    return about_move(words, move)


def _pile(
    pile: tuple[Card, ...], number: str, legal: list[Move], pointer: Pointer, open_to_all: bool
) -> tuple[Piece, ...]:
    onto_here = f"{pointer.selected}-{number}"
    chosen = pointer.selected == number
    # Choosing the pile first is the way to move a card that a tap would remove.
    tap = play(onto_here) if onto_here in legal else pieces.DESELECT if chosen else select(number)
    place = Piece(
        "slot",
        f"place-{number}",
        tap if legal else None,
        marks(
            selected=chosen,
            target=onto_here in legal,
            advised=pointer.advised.endswith(f"-{number}"),
        ),
        label=gettext_noop("move a card here") if pile else pieces.EMPTY.label,
        icon="up" if pile else "",
    )
    if not pile:
        return (place,)
    covered = [face(card) if pointer.fanned else pieces.EDGE for card in pile[:-1]]
    top = pile[-1]
    own = [move for move in legal if move.startswith(top)]
    top_marks = marks(
        playable=top in own or (bool(pile[1:]) and bool(own) and not open_to_all),
        selected=top == pointer.selected,
        target=onto_here in legal or f"{top}-{pointer.selected}" in own,
        advised=pointer.advised.startswith(top),
    )
    top_tap = tap if onto_here in legal else _tap(top, own, pointer)
    size = "" if pointer.fanned else " large"
    shown = (*covered, face(top, top_tap if legal else None, top_marks + size))
    return (*shown, place) if open_to_all and legal else shown


def _tap(card: Card, own: list[Move], pointer: Pointer) -> pieces.Tap:
    if pointer.selected == card:
        return pieces.DESELECT
    if pointer.selected.isdigit():
        return play(f"{card}-{pointer.selected}")
    if pointer.advised in own:
        return play(pointer.advised)
    # With no move at all, the refused removal tells the player why.
    if card in own or not own:
        return play(card)
    return play(own[0]) if len(own) == 1 else select(card)


def _prompt(view: View, legal: list[Move], selected: str) -> str:
    if selected.isdigit():
        return _("Tap the card that should go to pile %(pile)s.") % {"pile": selected}
    if selected:
        return _("Where should the %(card)s go? Tap a marked pile.") % {"card": card_name(selected)}
    if any(card in legal for card in tops(view.piles)):
        if view.stock == 48 and not view.removed:
            return _("Tap the stock to deal, or first remove the lower of two cards of a suit.")
        return _("Two cards of one suit are on top. Tap the lower one to remove it.")
    if not any(len(pile) > 1 and move[:2] == pile[-1] for pile in view.piles for move in legal):
        if view.stock:
            return _("Tap the stock to deal four cards.")
    elif view.stock:
        return _("Tap a card to move it to another pile, or deal.")
    return _("The stock is empty, but moving a card can still uncover a removal.")


def sketch(state: State) -> list[Sketch]:
    return [Sketch("", (tuple(pile[-1] if pile else None for pile in state.piles),))]
