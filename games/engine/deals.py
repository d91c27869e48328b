"""Numbered deals. Links depend on this shuffle, so it can never change."""

from games.engine.cards import FULL_PACK, Deck

MAX_DEAL = 2**31 - 1


def numbered_deck(number: int, pack: Deck = FULL_PACK) -> Deck:
    """The shuffle of Microsoft FreeCell, without the cards that are not in `pack`."""
    left = list(FULL_PACK)
    taken = []
    seed = number
    while left:
        seed = (seed * 214013 + 2531011) % 2**31
        place = (seed >> 16) % len(left)
        taken.append(left[place])
        left[place] = left[-1]
        left.pop()
    if len(pack) == len(FULL_PACK):
        return tuple(taken)
    return tuple(card for card in taken if card in pack)
