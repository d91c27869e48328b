"""Columns, foundations and cells, and what a tap on them means."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.boards import pieces
from games.boards.pieces import Group, Piece, Pointer, Sketch, Tap, marks, play, select
from games.boards.wording.cards import card_name
from games.boards.wording.sentences import about_move, sentence
from games.engine.cards import FULL_PACK, SUITS, Card, Deck, Piles, suit_of
from games.engine.game import Move
from games.engine.patience.building import CARRIERS, moves_onto_cards
from games.engine.patience.freecell.rules import CELL
from games.engine.patience.rules import DEAL

HOME = gettext_noop("Home")
BURIED = {card: pieces.face(card, marks=" buried") for card in FULL_PACK}
_BLOCKED = {card: pieces.face(card) for card in FULL_PACK}
_FOUNDATIONS = (
    gettext_noop("Foundation of clubs"),
    gettext_noop("Foundation of diamonds"),
    gettext_noop("Foundation of hearts"),
    gettext_noop("Foundation of spades"),
)


class Table:
    """A tap on a card sends it to its best place, and a further tap to the next one.

    Every other move is reached by choosing the place first.
    """

    def __init__(self, columns: Piles, legal: list[Move], pointer: Pointer) -> None:
        self.columns, self.legal, self.pointer = columns, legal, pointer
        self.places = [one[-1] if one else str(number) for number, one in enumerate(columns, 1)]
        self.moves: dict[Card, list[Move]] = defaultdict(list)
        self.reached: set[str] = set()
        for move in legal:
            if move != DEAL:
                self.moves[move[:2]].append(move)
                self.reached.add(move[3:])
        # A column is chosen by its number, since a card's name would choose the card.
        by_number = {str(number): place for number, place in enumerate(self.places, 1)}
        wanted = (by_number | {CELL: CELL}).get(pointer.selected)
        self.chosen = wanted if wanted in self.reached else None

    def card(self, card: Card, stands_out: bool = True) -> Piece:
        """One that is free to move, if there is a place for it."""
        own, advised = self.moves.get(card), self.pointer.advised
        is_advised = card in (advised[:2], advised[3:])
        if not self.legal:
            return pieces.face(card, marks=marks(advised=is_advised))
        if not own:
            return pieces.face(card, self._refused(card), marks(advised=is_advised) + " stuck")
        tap = self._tap(card, own)
        is_target = self.chosen is not None and tap.value[3:] == self.chosen
        is_playable = stands_out and self.chosen is None and not _is_resort(own[0])
        shown = marks(playable=is_playable, target=is_target, advised=is_advised)
        return pieces.face(card, tap, shown)

    def column(self, at: int, face_down: int = 0, blocked: int = 0, settled: bool = False) -> Group:
        """`blocked` cards lie under others of no run. A `settled` run gains nothing by moving."""
        cards, number, place = self.columns[at], str(at + 1), self.places[at]
        free = [
            self.card(card, not (settled or depth)) for depth, card in enumerate(cards[blocked:])
        ]
        lane = self.place(f"place-{number}", place, number, is_empty=not cards)
        shown = (
            lane,
            *(pieces.DOWN,) * face_down,
            *map(_BLOCKED.__getitem__, cards[:blocked]),
            *free,
        )
        label = gettext_noop("Column %(number)s")
        return Group(f"pile-{number}", label, shown, at + 1, place, "column")

    def place(self, key: str, place: str, choice: str, is_empty: bool = True) -> Piece:
        is_chosen = self.chosen == place
        tap = pieces.DESELECT if is_chosen else select(choice) if place in self.reached else None
        is_advised = is_empty and self.pointer.advised[3:] == place
        shown = marks(selected=is_chosen, advised=is_advised) + " lane" * (not is_empty)
        if not (is_empty or tap):
            return Piece("slot", key, marks=shown + " buried")
        label = pieces.EMPTY.label if is_empty else gettext_noop("move a card here")
        return Piece("slot", key, tap, shown, label=label)

    def foundations(self, piles: Piles, give_back: bool = False) -> list[Group]:
        def top(card: Card) -> Piece:
            is_free = give_back and (card in self.moves or not self.legal)
            return self.card(card, stands_out=False) if is_free else _BLOCKED[card]

        return [_foundation(at, pile, *map(top, pile[-1:])) for at, pile in enumerate(piles)]

    def flights(self, cell: str = "") -> dict[Move, list[tuple[str, str]]]:
        ends = {place: f"pile-{number}" for number, place in enumerate(self.places, 1)}
        ends[CELL] = cell
        return {
            move: [(card, ends.get(move[3:]) or f"home-{suit_of(card)}")]
            for card, own in self.moves.items()
            for move in own
        }

    def prompt(self) -> str:
        """Empty unless a place or a card has been chosen."""
        card = self.pointer.selected
        if self.chosen:
            return _("Tap the card that should go there.")
        if card not in CARRIERS:
            return ""
        if not CARRIERS[card]:
            return sentence(_("The %(card)s needs an empty column."), {"card": card})
        one, other = map(card_name, CARRIERS[card])
        words = _("No place for the %(card)s. It fits on the %(one)s or the %(other)s.")
        return words % {"card": card_name(card), "one": one, "other": other}

    def _tap(self, card: Card, own: list[Move]) -> Tap:
        for wanted in (f"{card}-{self.chosen}", self.pointer.advised):
            if wanted in own:
                return play(wanted)
        last = self.pointer.played[-1:]
        if last and last[0][:2] == card and own[0] != card:
            order = self._order(card, last[0][3:])
            return play(next((one for one in own if self._order(card, one[3:]) > order), own[0]))
        return play(own[0])

    def _order(self, card: Card, place: str) -> tuple[int, int]:
        """As the rules rank the places: cards from the left, a cell, then empty columns."""
        if place in CARRIERS[card]:
            return 1, next(at for at, column in enumerate(self.columns) if place in column)
        return (2, 0) if place == CELL else (3, 0) if place else (0, 0)

    def _refused(self, card: Card) -> Tap:
        """Where the card would fit, the rules say what holds it back."""
        return next(map(play, moves_onto_cards(self.columns, card)), select(card))


def _is_resort(move: Move) -> bool:
    """Any card can go to a cell or an empty column in FreeCell, so a frame would say nothing."""
    return move[3:] == CELL or (move[3:].isdigit() and bool(CARRIERS[move[:2]]))


@lru_cache(maxsize=512)
def _foundation(at: int, pile: Deck, *top: Piece) -> Group:
    base = Piece(
        "slot", marks=" buried" * bool(pile), label=pieces.EMPTY.label, icon=f"suit-{SUITS[at]}"
    )
    shown = (base, *map(BURIED.__getitem__, pile[:-1]), *top)
    return Group(f"home-{SUITS[at]}", _FOUNDATIONS[at], shown, drop="", kind="stack")


def describe(move: Move) -> str:
    if move == DEAL:
        return _("Draw from the stock")
    place = move[3:]
    if place in CARRIERS:
        words = _("Put the %(card)s on the %(other)s")
    elif place.isdigit():
        words = _("Put the %(card)s into column %(pile)s")
    elif place:
        words = _("Put the %(card)s into a cell")
    else:
        words = _("Put the %(card)s on its foundation")
    return about_move(words, move)


def sketches(columns: Sequence[Deck], foundations: Piles) -> list[Sketch]:
    home = tuple(pile[-1] for pile in foundations if pile)
    drawn = Sketch(_("Columns"), tuple(column or (None,) for column in columns), "columns")
    return [drawn, *[Sketch(_("Foundations"), (home,))] * bool(home)]
