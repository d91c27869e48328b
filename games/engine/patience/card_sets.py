"""Sets of cards in one machine word, for the kernels of the games that build in two colours.

Each rank has four bits, with the twins of a colour side by side. The colours change sides from
rank to rank, so the two cards that a card may lie on are always four bits above its own pair.
"""

from collections.abc import Iterable

from games.engine.cards import RANKS, Card
from games.engine.compiled import kernel

CARD_AT = tuple(
    rank + suit for at, rank in enumerate(RANKS) for suit in ("DHCS" if at % 2 else "CSDH")
)
BIT_OF = {card: bit for bit, card in enumerate(CARD_AT)}
CARDS, RANK = len(CARD_AT), 4
ALL = (1 << CARDS) - 1
ACES, KINGS = 0xF, 0xF << CARDS - RANK
_FIRST_TWINS, _FIRST_PAIRS = ALL // 3, ALL // 5


def set_of(cards: Iterable[Card]) -> int:
    return sum(1 << BIT_OF[card] for card in cards)


@kernel
def with_twins(cards: int) -> int:
    return 3 * ((cards | cards >> 1) & _FIRST_TWINS)


@kernel
def twin_counts(cards: int) -> int:
    """For each pair of twins, in its two bits, how many of them are among the cards."""
    return (cards & _FIRST_TWINS) + (cards >> 1 & _FIRST_TWINS)


@kernel
def _other_side(cards: int) -> int:
    return (cards & _FIRST_PAIRS) << 2 | cards >> 2 & _FIRST_PAIRS


@kernel
def one_higher(cards: int) -> int:
    """The next card of each one's suit."""
    return _other_side(cards) << RANK & ALL


@kernel
def next_home(home: int) -> int:
    return (one_higher(home) | ACES) & ~home


@kernel
def last_home(home: int) -> int:
    return home & ~_other_side(home >> RANK)


@kernel
def carrying_nothing(home: int) -> int:
    """The cards for which both that could lie on them are home. An ace never needs to."""
    return ~(with_twins(~home & ~ACES) << RANK)


@kernel
def never_needed(home: int) -> int:
    """The cards that no win needs on a column, even if cards may come back from the foundations.

    What could lie on such a card can go home instead, and so can what could lie on that. Blake and
    Gent prove it in "The Winnability of Klondike Solitaire and Many Other Patience Games".
    """
    out = _other_side(with_twins(~home))
    return ~(out << 2 * RANK | out << 3 * RANK)
