"""What a FreeCell move does."""

from collections.abc import Hashable

from games.engine.cards import ACE_LOW, Card, Deck, tops
from games.engine.game import Move
from games.engine.patience.building import CARRIERS, goes_home, is_homeward
from games.engine.patience.freecell.rules import CELL, State


def essence(state: State) -> Hashable:
    """The same for positions that differ only in the order of columns and cells."""
    return frozenset(state.columns), frozenset(state.cells)


def left_behind(state: State, move: Move) -> Deck | None:
    """The rest of the card's column; None for a card in a cell."""
    card = move[:2]
    return next((pile[: pile.index(card)] for pile in state.columns if card in pile), None)


def parks(move: Move) -> bool:
    return move.endswith(CELL)


def is_progress(state: State, move: Move) -> bool:
    """Whether no move can take it back: the card goes home, or leaves one that is no carrier."""
    rest = left_behind(state, move)
    return is_homeward(move) or bool(rest and rest[-1] not in CARRIERS[move[:2]])


def depth_to_next(state: State, move: Move) -> int | None:
    """How many cards then still lie on the nearest one of that column that can go home."""
    rest = reversed(left_behind(state, move) or ())
    return next((at for at, card in enumerate(rest) if goes_home(state.foundations, card)), None)


def uncovers_a_move(state: State, move: Move) -> bool:
    """Whether the card that comes free can at once go home, or onto the end of a column."""
    if not (rest := left_behind(state, move)):
        return False
    gone = move[:2] if parks(move) or is_homeward(move) else move[3:]
    ends = set(tops(state.columns)) - {gone}
    is_loose = not (rest[1:] and rest[-2] in CARRIERS[rest[-1]])
    return goes_home(state.foundations, rest[-1]) or (
        is_loose and not ends.isdisjoint(CARRIERS[rest[-1]])
    )


def buried_by(state: State, move: Move) -> list[Card]:
    """The lower cards in the column onto which it builds."""
    pile = next((pile for pile in state.columns if move[3:] in pile), ())
    return [card for card in pile if ACE_LOW[card] < ACE_LOW[move[:2]]]
