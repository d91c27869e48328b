"""A winning line for the `any-pile` variant, which needs no search.

Of any five cards two share a suit, so a pair that allows a removal is never far down. Four piles
are enough to bring any two cards to the top.
"""

from collections.abc import Iterator
from itertools import combinations

from games.engine.cards import Card, Piles, suit_of
from games.engine.game import Move
from games.engine.patience.aces_up.rules import PILES, AcesUp, State
from games.engine.patience.rules import DEAL


def winning_line(rules: AcesUp, state: State) -> list[Move]:
    line = []
    while rules.status(state) == "playing":
        if removal := rules.automatic_move(state):
            moves = [removal]
        else:
            moves = [DEAL] if state.stock else min(_ways_to_a_pair(state.piles), key=len)
        for move in moves:
            state = rules.apply(state, move)
        line += moves
    return line


def _ways_to_a_pair(piles: Piles) -> Iterator[list[Move]]:
    """For any two cards of one suit, the moves that bring both to the top."""
    places = [(at, cell) for at, pile in enumerate(piles) for cell in range(len(pile))]
    for (pile, cell), (other, other_cell) in combinations(places, 2):
        if suit_of(piles[pile][cell]) != suit_of(piles[other][other_cell]):
            continue
        spare, second_spare, *_ = (at for at in range(PILES) if at not in (pile, other))
        if pile == other:
            upper = piles[pile][other_cell]
            yield [
                *_moved(piles[pile][other_cell + 1 :], spare),
                *_moved((upper,), second_spare),
                *_moved(piles[pile][cell + 1 : other_cell], spare),
            ]
        else:
            yield _moved(piles[other][other_cell + 1 :] + piles[pile][cell + 1 :], spare)


def _moved(cards: tuple[Card, ...], target: int) -> list[Move]:
    return [f"{card}-{target + 1}" for card in reversed(cards)]
