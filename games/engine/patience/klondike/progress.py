"""Whether a Klondike position still leads anywhere. It takes only cards that have been seen.

Two cards of one rank and colour are twins. A run can change from one twin to the other and back,
so it matters only how many columns end in each kind of card. Moves to and from the foundations
are then the only ones left that can be taken back, and they reach few positions.
"""

from collections import Counter
from collections.abc import Collection

from games.engine.cards import ACE_LOW, FULL_PACK, Card, Piles
from games.engine.patience.building import CARRIERS, IS_RED, KING, SUIT, card_of

_GAP = 0
_KIND = {card: 2 * ACE_LOW[card] + IS_RED[card] for card in FULL_PACK}
_LIES_ON = {card: _KIND[CARRIERS[card][0]] if CARRIERS[card] else _GAP for card in FULL_PACK}


def leads_on(columns: Piles, foundations: Piles, waiting: Collection[Card]) -> bool:
    """Whether a card can go home now, or one of those that wait can ever be moved.

    They wait in the stock or at the foot of a run, where no move can put them back.
    """
    ends = [_KIND[column[-1]] if column else _GAP for column in columns]
    if any(_LIES_ON[card] in ends for card in waiting):
        return True
    start = tuple(map(len, foundations))
    lying = {card for column in columns for card in column}
    positions, seen = [(start, Counter(ends))], {start}
    for heights, room in positions:
        if any(room[_LIES_ON[card]] for card in waiting):
            return True
        steps = []
        for suit, height in enumerate(heights):
            if height and room[_LIES_ON[card := card_of(height, suit)]]:
                steps.append((card, -1))
            if height == KING:
                continue
            card = card_of(height + 1, suit)
            if (height < start[suit] or card in lying) and room[_KIND[card]]:
                if card in waiting or heights == start:
                    return True
                steps.append((card, 1))
            elif card in waiting and card not in lying:
                return True
        for card, up in steps:
            after = tuple(height + up * (suit == SUIT[card]) for suit, height in enumerate(heights))
            if after not in seen:
                seen.add(after)
                changed = room.copy()
                changed[_KIND[card]] -= up
                changed[_LIES_ON[card]] += up
                positions.append((after, changed))
    return False
