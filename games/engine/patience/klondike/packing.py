"""Turns Klondike's piles into the kernels' layout and position, and a step back into moves."""

from collections.abc import Sequence

import numpy as np

from games.engine.cards import Deck
from games.engine.game import Move
from games.engine.patience import building
from games.engine.patience.building import KING, SUIT
from games.engine.patience.card_sets import ALL, BIT_OF, CARD_AT, CARDS, KINGS, set_of
from games.engine.patience.kernel_types import Fields
from games.engine.patience.klondike.position import BITS, CARD, HOMEWARD, LAYOUT, TALON, Position
from games.engine.patience.klondike.rules import Klondike, State, View
from games.engine.patience.rules import DEAL

_ARRIVING = [(KING + 1) ** SUIT[card] for card in CARD_AT] + [0] * (BITS - CARDS)
_FOUNDATION_CODES = (KING + 1) ** 4


def packed_state(rules: Klondike, state: State) -> tuple[Fields, Position]:
    below = [[BIT_OF[card] for card in pile] for pile in state.face_down]
    return _packed(rules, state, below, state.stock)


def packed_view(rules: Klondike, view: View, stock: Deck) -> tuple[Fields, Position]:
    below = [[CARDS + column] * count for column, count in enumerate(view.face_down)]
    return _packed(rules, view, below, stock)


def _packed(
    rules: Klondike, table: State | View, below: Sequence[list[int]], stock: Deck
) -> tuple[Fields, Position]:
    under, depth, leaving, before = ([0] * BITS for _ in range(4))
    digit, feet, grounded, moved = _FOUNDATION_CODES, 0, 0, 0
    for hidden, column in zip(below, table.columns, strict=True):
        if column:
            pile, card = [*hidden, BIT_OF[column[0]]], 0
            for at, bit in enumerate(pile):
                under[bit], depth[bit], leaving[bit] = card, at, digit
                card = 1 << bit
            grounded |= 1 << pile[0] & KINGS
            feet |= card
            moved |= set_of(column[1:])
            digit *= len(pile) + 1
    talon, order = 0, [BIT_OF[card] for card in table.waste + stock]
    for bit in order:
        before[bit], leaving[bit] = talon, digit
        talon |= 1 << bit
        digit *= 2
    cards = [1 << bit for bit in order] + [0] * (TALON - len(order))
    fields = rules.draw, talon, grounded, cards, before, under, depth, leaving, _ARRIVING
    home = sum(map(set_of, table.foundations))
    code = sum(len(pile) * (KING + 1) ** suit for suit, pile in enumerate(table.foundations))
    waiting = ALL & ~(home | moved | feet & grounded)
    position = Position(waiting, feet & ~grounded, home, len(table.waste), code)
    return np.array([fields], LAYOUT)[0], position


def step_of(move: Move) -> int:
    card, place = building.card_and_place(move)
    return BIT_OF[card] + (0 if place else HOMEWARD)


def move_towards(rules: Klondike, table: State | View, step: int) -> Move:
    """The step itself, or what has to come first: a deal, or a run's change to the other twin."""
    card = CARD_AT[step & CARD]
    at = building.pile_with(table.columns, card)
    if at is None and card not in (*table.waste[-1:], *table.foundations[SUIT[card]]):
        return DEAL
    if not step & HOMEWARD:
        return next(move for move in rules.places(table, card) if move != card)
    if at is None or table.columns[at][-1] == card:
        return card
    above = table.columns[at][table.columns[at].index(card) + 1]
    return building.moves_onto_cards(table.columns, above)[0]
