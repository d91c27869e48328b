"""An Aces Up position between two deals, packed into one word.

Until the next deal cards only leave a pile, or move onto an empty one. So a pile is its height
and its top card; whatever lies beneath is still where the last deal left it, in `cells`.
`cells[pile, 1]` is a pile's bottom card, and `cells[pile, 0]` the table under it: NO_CARD.
"""

from games.engine.cards import ACE_HIGH, FULL_PACK, SUITS, Piles, suit_of
from games.engine.compiled import Array, kernel
from games.engine.patience.aces_up.rules import PILES

NO_CARD = 0
TWO, ACE = 2, 14
CELLS = 14
# A flag on a card that could have been removed when a deal covered it.
WITHHELD = 64

_RANK_CODES = 16
_CARD_BITS, _HEIGHT_BITS = 7, 4
_PILE_BITS = _CARD_BITS + _HEIGHT_BITS
CODES = {card: SUITS.index(suit_of(card)) * _RANK_CODES + ACE_HIGH[card] for card in FULL_PACK}


def lay_into(cells: Array, piles: Piles) -> int:
    """Fills `cells` with these piles, and gives their position."""
    position = 0
    for at, pile in enumerate(piles):
        codes = [NO_CARD, *(CODES[card] for card in pile)]
        cells[at, : len(codes)] = codes
        position = with_pile(position, at, len(pile), codes[-1])
    return position


@kernel
def rank(card: int) -> int:
    return card & _RANK_CODES - 1


@kernel
def suit(card: int) -> int:
    return (card & ~WITHHELD) // _RANK_CODES


@kernel
def top(position: int, pile: int) -> int:
    return position >> pile * _PILE_BITS & (1 << _CARD_BITS) - 1


@kernel
def height(position: int, pile: int) -> int:
    return position >> pile * _PILE_BITS + _CARD_BITS & (1 << _HEIGHT_BITS) - 1


@kernel
def with_pile(position: int, pile: int, new_height: int, new_top: int) -> int:
    others = position & ~((1 << _PILE_BITS) - 1 << pile * _PILE_BITS)
    return others | (new_height << _CARD_BITS | new_top) << pile * _PILE_BITS


@kernel
def without_top(position: int, pile: int, cells: Array) -> int:
    lower = height(position, pile) - 1
    return with_pile(position, pile, lower, int(cells[pile, lower]))


@kernel
def first_gap(position: int) -> int:
    """The first empty pile, or PILES."""
    pile = 0
    while pile < PILES and top(position, pile) != NO_CARD:
        pile += 1
    return pile


@kernel
def beaters(position: int, pile: int) -> tuple[int, int]:
    """How many top cards beat that of this pile, and the pile of the last of them."""
    card, count, last = top(position, pile), 0, 0
    for other in range(PILES):
        rival = top(position, other)
        beats = (suit(rival) == suit(card)) & (rank(rival) > rank(card))
        count += beats
        last = other if beats else last
    return (0 if card == NO_CARD else count), last
