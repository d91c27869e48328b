"""Fair search for Aces Up: every position before the next deal, judged by the network.

Until the next deal no card is covered, so a removal never hurts and all are made at once. A lone
card stays where it is, since the unknown stock favours no pile.
"""

import numpy as np

from games.engine.bits import only, size
from games.engine.compiled import Array, kernel
from games.engine.patience.aces_up.position import (
    ACE,
    CELLS,
    TWO,
    beaters,
    first_gap,
    height,
    rank,
    suit,
    top,
    with_pile,
    without_top,
)
from games.engine.patience.aces_up.rules import PILES, AcesUp
from games.engine.patience.kernel_types import Fields, word
from games.engine.patience.network import NETWORK, Features, log_odds, note

SUITS, DEALS = 4, 13
NO_PILE = -1
_MOST_POSITIONS = 512
# Among positions that are about as good, and above all in a lost round, the emptier is preferred.
_ODDS_OF_A_CARD = 0.02

TABLE = np.dtype(
    [
        *NETWORK,
        ("position", np.int64),
        ("deals", np.int64),
        ("unseen", np.int64),
        ("lowest_mover", np.int64),
        ("odds", np.float64),
        ("reached", np.int64, _MOST_POSITIONS),
        ("opening", np.int8, _MOST_POSITIONS),
        ("in_pile", np.int64, PILES),
        ("cells", np.int8, (PILES, CELLS)),
    ],
    align=True,
)
"""What the player knows, with sets of cards as one bit for each card code, and room to search."""

# A card's rivals are the higher cards of its suit: coming in the stock, beside it in another pile,
# or below or above it in its own. The last value of a count stands for "or more".
FEATURES = Features()
_STAGES = 4
_CARD = FEATURES.kind(rank=ACE - 1, cards_beneath=3, stage=_STAGES)
_RIVALS = FEATURES.kind(coming=4, beside=3, below=2, above=2, is_foot=2, stage=_STAGES)
_BURDEN = FEATURES.kind(rivals=4, cards_beneath=6, stage=_STAGES)
_COVER = FEATURES.kind(rivals=4, rivals_of_covered=4, kinship=3)
_FOOT = FEATURES.kind(coming_or_ace=5, cards_above=5, stage=_STAGES)
_PILE = FEATURES.kind(cards=7, deals=DEALS)
_SUIT = FEATURES.kind(place_of_ace=4, to_come=6, stage=_STAGES)
_DEALS_LEFT = FEATURES.kind(deals=DEALS)
_FOOT_IS_ACE = 4
_NONE_OF_THE_SUIT_LIES = 3


@kernel
def ranks_in(cards: int, card: int) -> int:
    """Those of the set that have this card's suit, as one bit for each rank."""
    return cards >> card - rank(card) & 0xFFFF


@kernel
def card_at(table: Fields, position: int, pile: int, cell: int) -> int:
    buried = word(table["cells"][pile, cell])
    return top(position, pile) if cell == height(position, pile) else buried


@kernel
def describe(table: Fields, position: int) -> None:
    """No feature names a suit or a pile, so what is learned for one holds for all."""
    deals, unseen, in_pile = table["deals"], table["unseen"], table["in_pile"]
    stage = (deals > 1) + (deals > 3) + (deals > 6)
    table["count"], on_table, at_foot = 0, word(0), word(0)
    for pile in range(PILES):
        in_pile[pile] = 0
        for cell in range(1, height(position, pile) + 1):
            in_pile[pile] |= only(card_at(table, position, pile, cell))
        on_table |= in_pile[pile]
    for pile in range(PILES):
        cards, beneath, covered, rivals_of_covered = height(position, pile), word(0), 0, 0
        note(table, _PILE[min(cards, 6), deals])
        for cards_beneath in range(cards):
            card = card_at(table, position, pile, cards_beneath + 1)
            higher, is_foot = rank(card) + 1, int(cards_beneath == 0)
            coming = min(size(ranks_in(unseen, card) >> higher), 3)
            beside = min(size(ranks_in(on_table ^ in_pile[pile], card) >> higher), 2)
            below = int(ranks_in(beneath, card) >> higher != 0)
            above = int(ranks_in(in_pile[pile] ^ beneath, card) >> higher != 0)
            rivals = min(coming + beside + below + above, 3)
            note(table, _CARD[rank(card) - TWO, min(cards_beneath, 2), stage])
            note(table, _RIVALS[coming, beside, below, above, is_foot, stage])
            note(table, _BURDEN[rivals, min(cards_beneath, 5), stage])
            if is_foot:
                at_foot |= only(card)
                coming_or_ace = _FOOT_IS_ACE if rank(card) == ACE else coming
                note(table, _FOOT[coming_or_ace, min(cards - 1, 4), stage])
            else:
                # Another suit than the card that it covers, or the same and lower, or higher.
                kinship = (suit(card) == suit(covered)) * (1 + (card > covered))
                note(table, _COVER[rivals, rivals_of_covered, kinship])
            beneath, covered, rivals_of_covered = beneath | only(card), card, rivals
    for each in range(SUITS):
        ace = word(each * 16 + ACE)
        to_come, lying = min(size(ranks_in(unseen, ace)), 5), ranks_in(on_table, ace)
        # In the stock, or on another card, or at the foot of a pile.
        place_of_ace = (lying >> ACE) + (ranks_in(at_foot, ace) >> ACE)
        note(table, _SUIT[place_of_ace if lying else _NONE_OF_THE_SUIT_LIES, to_come, stage])
    note(table, _DEALS_LEFT[deals])


@kernel
def lowest_removable(position: int) -> int:
    found, lowest = NO_PILE, ACE
    for pile in range(PILES):
        if rank(top(position, pile)) < lowest and beaters(position, pile)[0]:
            found, lowest = pile, rank(top(position, pile))
    return found


@kernel
def cleared(table: Fields, position: int) -> int:
    pile = lowest_removable(position)
    while pile != NO_PILE:
        position = without_top(position, pile, table["cells"])
        pile = lowest_removable(position)
    return position


@kernel
def may_shift(table: Fields, position: int, pile: int) -> bool:
    movable = height(position, pile) > 1 and rank(top(position, pile)) >= table["lowest_mover"]
    return movable and first_gap(position) < PILES


@kernel
def shifted(table: Fields, position: int, pile: int) -> int:
    after = without_top(position, pile, table["cells"])
    return with_pile(after, first_gap(position), word(1), top(position, pile))


@kernel
def cards_in(position: int) -> int:
    cards = 0
    for pile in range(PILES):
        cards += height(position, pile)
    return cards


@kernel
def best_reachable(table: Fields, weights: Array) -> int:
    """The best entry of `reached`, whose log-odds go to `odds`. Entry 0 needs no shift."""
    reached, opening = table["reached"], table["opening"]
    reached[0], opening[0] = cleared(table, table["position"]), NO_PILE
    count, done, best, most = 1, 0, 0, -np.inf
    while done < count:
        position = reached[done]
        for pile in range(PILES):
            if count < _MOST_POSITIONS and may_shift(table, position, pile):
                reached[count] = cleared(table, shifted(table, position, pile))
                opening[count], same = opening[done] if done else pile, 0
                while reached[same] != reached[count]:
                    same += 1
                count += same == count
        odds = 0.0
        if table["deals"]:
            describe(table, position)
            odds = log_odds(weights, table)
        worth = odds - _ODDS_OF_A_CARD * cards_in(position)
        if worth > most:
            best, most, table["odds"] = done, worth, odds
        done += 1
    return best


@kernel
def deal(table: Fields, cards: Array) -> None:
    position = table["position"]
    for pile in range(PILES):
        cell, card = height(position, pile), word(cards[pile])
        table["cells"][pile, cell] = top(position, pile)
        table["cells"][pile, cell + 1] = card
        position = with_pile(position, pile, cell + 1, card)
        table["unseen"] ^= only(card)
    table["position"] = position
    table["deals"] -= 1


@kernel
def begin(table: Fields, deck: Array) -> None:
    """The table before the first four cards."""
    table["position"], table["deals"], table["unseen"] = 0, DEALS, 0
    for card in deck:
        table["unseen"] |= only(word(card))


@kernel
def plan(tables: Array, weights: Array, may_move: bool) -> tuple[int, int, float]:
    """The pile to shift from or NO_PILE, the cards left before the next deal, and the log-odds."""
    table = tables[0]
    if not may_move:
        describe(table, table["position"])
        return NO_PILE, cards_in(table["position"]), log_odds(weights, table)
    best = best_reachable(table, weights)
    return word(table["opening"][best]), cards_in(table["reached"][best]), table["odds"]


def new_tables(rules: AcesUp, count: int = 1) -> Array:
    tables = np.zeros(count, TABLE)
    tables["lowest_mover"] = ACE if rules.variant == "aces-only" else TWO
    return tables
