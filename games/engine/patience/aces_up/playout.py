"""Whole rounds of Aces Up in one call, since its small effects take 200,000 deals to show."""

from enum import IntEnum, auto

from games.engine.compiled import Array, kernel
from games.engine.patience.aces_up.fair_search import (
    DEALS,
    NO_PILE,
    begin,
    best_reachable,
    card_at,
    cards_in,
    deal,
    lowest_removable,
    may_shift,
    ranks_in,
    shifted,
)
from games.engine.patience.aces_up.position import (
    beaters,
    first_gap,
    height,
    rank,
    suit,
    top,
    without_top,
)
from games.engine.patience.aces_up.rules import PILES
from games.engine.patience.kernel_types import Fields, word

# A move is written as a card's code, plus this much for each pile, from 1, that it moves to.
PER_PILE = 64
DEALT = 0
# Each card is removed once at most, and moved once at most: it then lies at the foot of a pile.
LONGEST_LINE = 2 * PILES * DEALS + DEALS
_PREFERRED = 16


class Style(IntEnum):
    """Each plays like GREEDY, except as it says. With the stock empty, none of them gives up."""

    GREEDY = auto()
    """Removes all it can, lowest card first. Then it moves the highest top card that lies on
    another card to an empty pile and starts again. It deals when it can do neither."""
    ADVISOR = auto()
    """Plays the moves that the hints give."""
    REMOVE_ONCE = auto()
    """After a deal, removes only cards of that deal: it overlooks those that were uncovered."""
    KEEP_GAP = auto()
    """Leaves an empty pile open, into the next deal, unless a move allows a removal at once."""
    WATCH_SUITS = auto()
    """Prefers the move which uncovers a card of a suit that then lies on top twice."""
    DIG_BEATABLE = auto()
    """Prefers to move a top card that a higher card of its suit in the stock can still beat."""
    MOVE_LEFTMOST = auto()
    """Moves the leftmost top card that lies on another card, whatever its rank."""
    DEAL_EARLY = auto()
    """Deals as soon as nothing can be removed, without using an empty pile."""
    REFILL_AT_ONCE = auto()
    """Fills an empty pile the moment it opens, before it removes anything else."""
    UNCOVER_HIGH = auto()
    """Makes the move that uncovers the highest card."""


@kernel
def _appeal(table: Fields, style: int, position: int, pile: int) -> int:
    """How much a simple player likes to move this pile's top card; 0 if it would not."""
    card, beneath = top(position, pile), card_at(table, position, pile, height(position, pile) - 1)
    matched = False
    for other in range(PILES):
        matched |= height(position, other) > 0 and suit(top(position, other)) == suit(beneath)
    if table["deals"] and (style == Style.DEAL_EARLY or (style == Style.KEEP_GAP and not matched)):
        return 0
    if style == Style.MOVE_LEFTMOST:
        return 1
    if style == Style.UNCOVER_HIGH:
        return rank(beneath) * _PREFERRED + rank(card)
    beatable = ranks_in(table["unseen"], card) >> rank(card) != 0
    preferred = (style == Style.WATCH_SUITS and matched) or (
        style == Style.DIG_BEATABLE and beatable
    )
    return rank(card) + preferred * _PREFERRED


@kernel
def _pile_to_clear(table: Fields, style: int, just_dealt: Array) -> int:
    position = table["position"]
    if style != Style.REMOVE_ONCE or not table["deals"]:
        return lowest_removable(position)
    for pile in range(PILES):
        if top(position, pile) == just_dealt[pile] and beaters(position, pile)[0]:
            return pile
    return NO_PILE


@kernel
def _pile_to_shift(table: Fields, weights: Array, style: int, can_remove: bool) -> int:
    position, source, most = table["position"], NO_PILE, 0
    if first_gap(position) == PILES or (can_remove and style != Style.REFILL_AT_ONCE):
        return NO_PILE
    # Without a stock, the search also says whether the round is over.
    if not can_remove and (style == Style.ADVISOR or not table["deals"]):
        planned = word(table["opening"][best_reachable(table, weights)])
        if style == Style.ADVISOR or planned == NO_PILE:
            return planned
    for pile in range(PILES):
        appeal = _appeal(table, style, position, pile) if may_shift(table, position, pile) else 0
        if appeal > most:
            source, most = pile, appeal
    return source


@kernel
def play(tables: Array, weights: Array, style: int, deck: Array, line: Array) -> tuple[int, int]:
    """Writes the moves into `line`, and gives their number and the cards left on the table."""
    table, moves = tables[0], 0
    begin(table, deck)
    for turn in range(DEALS):
        if turn:
            line[moves], moves = DEALT, moves + 1
        just_dealt = deck[turn * PILES :]
        deal(table, just_dealt)
        while True:
            position, doomed = table["position"], _pile_to_clear(table, style, just_dealt)
            source = _pile_to_shift(table, weights, style, doomed != NO_PILE)
            if source != NO_PILE:
                line[moves] = top(position, source) + PER_PILE * (1 + first_gap(position))
                table["position"] = shifted(table, position, source)
            elif doomed != NO_PILE:
                line[moves] = top(position, doomed)
                table["position"] = without_top(position, doomed, table["cells"])
            else:
                break
            moves += 1
    return moves, cards_in(table["position"])
