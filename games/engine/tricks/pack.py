"""The cards of the trick games: their order, their Augen and the pack for each table."""

from collections.abc import Iterable

from games.engine.cards import FULL_PACK, Card, Deck, rank_of, suit_of, without

RANK_ORDER = "789JQKTA"
SUIT_ORDER = "DHSC"
"""From the lowest bid to the highest."""
AUGEN = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2, "9": 0, "8": 0, "7": 0}
ALL_AUGEN = 120
BLIND_SIZE = 2

_PIQUET = tuple(card for card in FULL_PACK if rank_of(card) in RANK_ORDER)
PACKS: dict[int, Deck] = {
    2: tuple(card for card in _PIQUET if rank_of(card) not in "789"),
    3: without(_PIQUET, "7C", "7D", "7H", "7S", "8D", "8H"),
    4: without(_PIQUET, "7D", "7H"),
    5: _PIQUET,
}
HEIGHT = {card: RANK_ORDER.index(rank_of(card)) for card in _PIQUET}


def augen(cards: Iterable[Card]) -> int:
    return sum(AUGEN[rank_of(card)] for card in cards)


def sorted_hand(cards: Iterable[Card], trump: str | None = None) -> Deck:
    """Trumps first, then the suits in the order of the bids; the highest card first."""
    return tuple(
        sorted(
            cards,
            key=lambda card: (suit_of(card) == trump, SUIT_ORDER.index(card[1]), HEIGHT[card]),
            reverse=True,
        )
    )
