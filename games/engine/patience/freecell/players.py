"""FreeCell's simple players. Each rates moves like `greedy`, except as it says."""

from collections.abc import Callable
from functools import partial, wraps

from games.engine.cards import ACE_LOW
from games.engine.game import Move
from games.engine.patience.freecell import moves as seen
from games.engine.patience.freecell.rules import FreeCell, State
from games.engine.patience.strategies import Chooser, Leaning, by_name, mistake, tip

_IDLE, _IF_STUCK, _PARK, _GAP, _BUILD, _UNPARK, _HOME = range(7)


def _player(rating: Callable[[State, Move], float]) -> Chooser:
    @wraps(rating)
    def choose(rules: FreeCell, view: State, moves: list[Move]) -> Move:
        return max(moves, key=partial(rating, view))

    return choose


def _greedily(view: State, move: Move) -> int:
    if seen.is_homeward(move):
        return _HOME
    if seen.fills_a_gap(move) or seen.parks(move):
        return _IDLE if not seen.is_progress(view, move) else _PARK if seen.parks(move) else _GAP
    rest = seen.left_behind(view, move)
    return (
        _UNPARK if rest is None else _BUILD if not rest or seen.is_progress(view, move) else _IDLE
    )


def _by_kind(leanings: dict[int, int]) -> Leaning:
    return lambda rules, view, move: leanings.get(_greedily(view, move))


def _with_bonus(view: State, move: Move, bonus: float) -> float:
    """A bonus below 1 only decides among moves of one kind."""
    return rating + bonus if (rating := _greedily(view, move)) else _IDLE


@_player
def greedy(view: State, move: Move) -> float:
    """Sends home what it can; then builds, from the cells first; then fills an empty column; then
    parks a card. It takes the leftmost, and never breaks up a run."""
    return _greedily(view, move)


@_player
def dig_for_low(view: State, move: Move) -> float:
    """Takes from the column in which a card for the foundations lies least deep."""
    depth = seen.depth_to_next(view, move)
    return _with_bonus(view, move, 0 if depth is None else 1 / (2 + depth))


@_player
def uncover_a_move(view: State, move: Move) -> float:
    """Prefers a move after which the card beneath can move too."""
    return _with_bonus(view, move, seen.uncovers_a_move(view, move) / 2)


@_player
def empty_a_column(view: State, move: Move) -> float:
    """Takes from the shortest column."""
    return _with_bonus(view, move, 1 / (2 + len(seen.left_behind(view, move) or ())))


@_player
def high_cards_in_gaps(view: State, move: Move) -> float:
    """Gives an empty column to the highest card."""
    return _with_bonus(view, move, seen.fills_a_gap(move) * ACE_LOW[move[:2]] / 20)


@_player
def hold_back(view: State, move: Move) -> float:
    """Builds before it sends home a card that another could still need."""
    return _GAP + 0.5 if seen.is_early(view, move) else _greedily(view, move)


@_player
def park_first(view: State, move: Move) -> float:
    """Puts a card into a cell before it looks for a place in the columns."""
    return _BUILD + 0.5 if (rating := _greedily(view, move)) == _PARK else rating


@_player
def leave_in_cells(view: State, move: Move) -> float:
    """Builds a card from a cell only when nothing else moves."""
    return _IF_STUCK if (rating := _greedily(view, move)) == _UNPARK else rating


PLAYERS = by_name(
    greedy,
    *(dig_for_low, uncover_a_move, empty_a_column, high_cards_in_gaps, hold_back),
    *(park_first, leave_in_cells),
)
LEANINGS: dict[str, Leaning] = {
    "park-first": _by_kind({_PARK: 1, _BUILD: 0}),
    "leave-in-cells": _by_kind({_PARK: 1, _GAP: 1, _BUILD: 1, _UNPARK: 0}),
}
HABITS = (
    *map(tip, ("dig-for-low", "uncover-a-move", "empty-a-column")),
    *map(tip, ("high-cards-in-gaps", "hold-back")),
    *map(mistake, LEANINGS),
)
