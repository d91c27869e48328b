"""Fair playouts: every seat plays on by rules of thumb, and sees only its own cards.

A search with open cards credits each side with guesses that it could not make. Here a line earns
only what it wins without knowing where the cards lie.
"""

import numpy as np

from games.engine.bits import but_lowest, lowest, only, size
from games.engine.compiled import compiled, kernel
from games.engine.tricks.expert.masks import Ints, augen_in
from games.engine.tricks.expert.rules_of_thumb import usual_card
from games.engine.tricks.expert.trick import NO_CARD, NOBODY, Contract, Turn, after_card, options
from games.engine.tricks.settlement import SCHNEIDER_AUGEN, WINNING_AUGEN

LUCKS = 1 << 31
"""A luck is a number below this. It decides all the whims of one playout."""
_WHIMS = LUCKS // 12
"""One card in twelve is played at random, so that no line counts on one way to answer it."""


@compiled
def _any_of(cards: int, luck: int) -> int:
    for _ in range((luck >> 8) % size(cards)):
        cards = but_lowest(cards)
    return lowest(cards)


@kernel
def _stakes(
    held: Ints, contract: Contract, turn: Turn, card: int, taken: int, own: int, luck: int
) -> int:
    seats, soloist = len(held) - 1, contract.soloist
    face_down, live, last_winner = held[seats], 0, NOBODY
    for seat in range(seats):
        live |= held[seat]
    augen = 0 if soloist == NOBODY else taken + augen_in(face_down)
    while live and augen < WINNING_AUGEN:
        hand = held[turn.seat]
        luck = (luck * 1103515245 + 12345) % LUCKS
        if card == NO_CARD and luck < _WHIMS and turn.seat != own:
            card = _any_of(options(hand, turn, contract), luck)
        elif card == NO_CARD:
            unseen = live ^ hand | (0 if turn.seat == soloist else face_down)
            card = usual_card(hand, unseen, turn, contract, seats)
        held[turn.seat], live = hand ^ only(card), live ^ only(card)
        turn, card = after_card(turn, card, contract.trump, seats), NO_CARD
        if turn.place == seats:
            last_winner = turn.holder
            augen += turn.pot if last_winner == soloist else 0
            turn = Turn(last_winner, 0, 0, NO_CARD, NOBODY, 0)
    if soloist == NOBODY:
        return seats - 1 if last_winner == own else -1
    each = 1 if augen >= WINNING_AUGEN else -3 if augen <= SCHNEIDER_AUGEN else -2
    return each * (seats - 1) if soloist == own else -each


@compiled
def played_out(
    deals: Ints, contract: Contract, turn: Turn, card: int, taken: int, own: int, lucks: Ints
) -> Ints:
    """The stakes of seat `own` in each deal: a row of hands, and last the cards face down.

    The seat to move plays `card`, unless that is NO_CARD. The soloist's tricks hold `taken` Augen.
    """
    deals, stakes = deals.copy(), np.empty(len(deals), np.int64)
    for row in range(len(deals)):
        stakes[row] = _stakes(deals[row], contract, turn, card, taken, own, lucks[row])
    return stakes
