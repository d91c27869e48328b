"""A card is its notation: rank, then suit, as in `TH`."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str
Deck: TypeAlias = tuple[Card, ...]
Piles: TypeAlias = tuple[Deck, ...]
"""Each with its top card last."""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
FULL_PACK: Deck = tuple(rank + suit for rank in RANKS for suit in SUITS)

CARD_INDEX = {card: index for index, card in enumerate(FULL_PACK)}
ACE_LOW = {card: RANKS.index(card[0]) + 1 for card in FULL_PACK}
ACE_HIGH = {card: 14 if rank == 1 else rank for card, rank in ACE_LOW.items()}


def rank_of(card: Card) -> str:
    return card[0]


def suit_of(card: Card) -> str:
    return card[1]


def without(cards: Iterable[Card], *gone: Card) -> Deck:
    return tuple(card for card in cards if card not in gone)


def all_but(*piles: Iterable[Card | None]) -> Deck:
    gone = set[Card | None]().union(*piles)
    return tuple(card for card in FULL_PACK if card not in gone)


def tops(piles: Piles) -> list[Card]:
    return [pile[-1] for pile in piles if pile]


def without_top(piles: Piles, card: Card) -> Piles:
    return tuple(pile[:-1] if pile[-1:] == (card,) else pile for pile in piles)


def pair_move(first: Card, second: Card) -> str:
    """Two cards whose order does not matter, written in ASCII order."""
    return f"{first}-{second}" if first < second else f"{second}-{first}"
