"""Cards as the kernels see them: a card is a number from 0 to 31, a set of cards a bit mask."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine.bits import but_lowest, lowest, only
from games.engine.cards import Card, Deck
from games.engine.compiled import compiled
from games.engine.tricks.pack import AUGEN, RANK_ORDER, SUIT_ORDER
from games.engine.tricks.state import State

Ints: TypeAlias = NDArray[np.int64]

SUIT_SIZE = len(RANK_ORDER)
CARDS: Deck = tuple(rank + suit for suit in SUIT_ORDER for rank in RANK_ORDER)
NUMBERS = {card: number for number, card in enumerate(CARDS)}
CARD_AUGEN = np.array([AUGEN[card[0]] for card in CARDS], np.int64)
_SEVENS = sum(1 << NUMBERS["7" + suit] for suit in SUIT_ORDER)
NO_TRUMP = len(SUIT_ORDER)
"""A fifth suit, of which nobody holds a card."""


class Distribution(NamedTuple):
    """Where the cards that are not yet played might lie."""

    hands: tuple[int, ...]
    face_down: int
    """The blind during the bidding and after all have passed, else the cards laid away."""


def true_distribution(state: State) -> Distribution:
    return Distribution(tuple(map(mask_of, state.hands)), mask_of(state.laid_away or state.blind))


def numbers_of(cards: Iterable[Card]) -> Ints:
    return np.array([NUMBERS[card] for card in cards], np.int64)


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBERS[card] for card in cards)


def cards_of(mask: int) -> Deck:
    return tuple(card for number, card in enumerate(CARDS) if mask >> number & 1)


def suit_number(suit: str | None) -> int:
    return NO_TRUMP if suit is None else SUIT_ORDER.index(suit)


@compiled
def suit(card: int) -> int:
    return card // SUIT_SIZE


@compiled
def height(card: int) -> int:
    return card % SUIT_SIZE


@compiled
def in_suit(cards: int, wanted: int) -> int:
    return cards & ((1 << SUIT_SIZE) - 1) << wanted * SUIT_SIZE


@compiled
def above(cards: int, card: int) -> int:
    """Those of the cards that are higher than `card` in its suit."""
    return in_suit(cards, suit(card)) & -only(card + 1)


@compiled
def of_height(cards: int, wanted: int) -> int:
    return cards & _SEVENS << wanted


@compiled
def augen_in(cards: int) -> int:
    total = 0
    while cards:
        total, cards = total + CARD_AUGEN[lowest(cards)], but_lowest(cards)
    return total
