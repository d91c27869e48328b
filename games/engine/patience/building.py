"""Building down on columns and up on foundations, as in Klondike and FreeCell."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from games.engine.cards import ACE_LOW, FULL_PACK, RANKS, SUITS, Card, Deck, Piles, suit_of
from games.engine.errors import IllegalMove
from games.engine.game import Move
from games.engine.notation import is_card

KING = len(RANKS)
NO_FOUNDATIONS: Piles = ((),) * len(SUITS)
"""Foundations come in the order of `SUITS`."""
SUIT = {card: SUITS.index(suit_of(card)) for card in FULL_PACK}
IS_RED = {card: suit_of(card) in "DH" for card in FULL_PACK}
CARRIERS = {
    card: tuple(
        other
        for other in FULL_PACK
        if ACE_LOW[other] == ACE_LOW[card] + 1 and IS_RED[other] != IS_RED[card]
    )
    for card in FULL_PACK
}
"""The cards that a card may lie on."""
_OTHER_COLOUR = ((1, 2), (0, 3), (0, 3), (1, 2))


def card_of(rank: int, suit: int) -> Card:
    return FULL_PACK[(rank - 1) * len(SUITS) + suit]


def built_up(*heights: int) -> Piles:
    return tuple(FULL_PACK[suit :: len(SUITS)][:height] for suit, height in enumerate(heights))


def read_building_move(parts: list[str], columns: int) -> Move | None:
    """A card alone goes home. Otherwise its place follows: a card, or an empty column."""
    match parts:
        case [card] if is_card(card):
            return card
        case [card, place] if is_card(card):
            if is_card(place) or place in map(str, range(1, columns + 1)):
                return f"{card}-{place}"
    return None


def card_and_place(move: Move) -> tuple[Card, str]:
    """The place is empty for a move home."""
    return move[:2], move[3:]


def is_homeward(move: Move) -> bool:
    return len(move) == 2


def fills_a_gap(move: Move) -> bool:
    return move[3:].isdigit()


def is_early(foundations: Piles, move: Move) -> bool:
    """Whether it sends home a card that another could still need."""
    return is_homeward(move) and not carries_nothing(foundations, move)


def goes_home(foundations: Piles, card: Card) -> bool:
    return len(foundations[SUIT[card]]) + 1 == ACE_LOW[card]


def carries_nothing(foundations: Piles, card: Card) -> bool:
    """Whether no card is left that could need this one to lie on. An ace never needs to."""
    one, other = _OTHER_COLOUR[SUIT[card]]
    return ACE_LOW[card] <= max(2, min(len(foundations[one]), len(foundations[other])) + 1)


def brought_home(foundations: Piles, card: Card) -> Piles:
    pile = foundations[SUIT[card]]
    if not goes_home(foundations, card):
        raise IllegalMove("not-next-home", card=card, other=card_of(len(pile) + 1, SUIT[card]))
    return replaced(foundations, SUIT[card], (*pile, card))


def lowest_for_home(foundations: Piles, cards: Iterable[Card]) -> Card | None:
    fitting = [card for card in cards if goes_home(foundations, card)]
    return min(fitting, key=ACE_LOW.__getitem__) if fitting else None


def cards_out(foundations: Piles) -> int:
    return len(FULL_PACK) - sum(map(len, foundations))


def pile_with(piles: Piles, card: Card) -> int | None:
    for at, pile in enumerate(piles):
        if card in pile:
            return at
    return None


def replaced(piles: Piles, at: int, pile: Deck) -> Piles:
    return (*piles[:at], pile, *piles[at + 1 :])


def column_for(columns: Piles, card: Card, place: str) -> int:
    """The column that a move's place names, if the card may be built there."""
    if place.isdigit():
        if columns[int(place) - 1]:
            raise IllegalMove("column-not-empty", value=int(place))
        return int(place) - 1
    at = pile_with(columns, place)
    if at is None or columns[at][-1] != place:
        raise IllegalMove("not-a-column-end", other=place)
    if place not in CARRIERS[card]:
        code = "same-colour" if ACE_LOW[place] == ACE_LOW[card] + 1 else "not-one-lower"
        raise IllegalMove(code, card=card, other=place)
    return at


def moves_onto_cards(columns: Piles, card: Card) -> list[Move]:
    return [f"{card}-{pile[-1]}" for pile in columns if pile and pile[-1] in CARRIERS[card]]


def moves_into_gaps(columns: Piles, card: Card) -> list[Move]:
    return [f"{card}-{number}" for number, pile in enumerate(columns, 1) if not pile]


def drawn(columns: Sequence[Sequence[str]], foundations: Piles, *more: str) -> str:
    """A position as text."""
    rows = ["  ".join(row).rstrip() for row in zip_longest(*columns, fillvalue="  ")]
    home = " ".join(pile[-1] if pile else "--" for pile in foundations)
    return "\n".join([*rows, "  ".join([f"Foundations: {home}", *more])])
