"""FreeCell's simple players. Each rates moves like `greedy`, except as it says."""

from games.engine.cards import ACE_LOW
from games.engine.game import Move
from games.engine.patience.building import fills_a_gap, is_early, is_homeward
from games.engine.patience.freecell import moves as seen
from games.engine.patience.freecell.rules import FreeCell, State
from games.engine.patience.strategies import Rating, by_name, mistake, tip

_IDLE, _IF_STUCK, _PARK, _GAP, _BUILD, _UNPARK, _HOME = range(7)


def _by_kind(leanings: dict[float, int]) -> Rating:
    return lambda rules, view, move: leanings.get(greedy(rules, view, move))


def _with_bonus(rules: FreeCell, view: State, move: Move, bonus: float) -> float:
    """A bonus below 1 only decides among moves of one kind."""
    return rating + bonus if (rating := greedy(rules, view, move)) else _IDLE


def greedy(rules: FreeCell, view: State, move: Move) -> float:
    """Sends home what it can; then builds, from the cells first; then fills an empty column; then
    parks a card. It takes the leftmost, and never breaks up a run."""
    if is_homeward(move):
        return _HOME
    if fills_a_gap(move) or seen.parks(move):
        return _IDLE if not seen.is_progress(view, move) else _PARK if seen.parks(move) else _GAP
    if (rest := seen.left_behind(view, move)) is None:
        return _UNPARK
    return _BUILD if not rest or seen.is_progress(view, move) else _IDLE


def dig_for_low(rules: FreeCell, view: State, move: Move) -> float:
    """Takes from the column in which a card for the foundations lies least deep."""
    depth = seen.depth_to_next(view, move)
    return _with_bonus(rules, view, move, 0 if depth is None else 1 / (2 + depth))


def uncover_a_move(rules: FreeCell, view: State, move: Move) -> float:
    """Prefers a move after which the card beneath can move too."""
    return _with_bonus(rules, view, move, seen.uncovers_a_move(view, move) / 2)


def empty_a_column(rules: FreeCell, view: State, move: Move) -> float:
    """Takes from the shortest column."""
    return _with_bonus(rules, view, move, 1 / (2 + len(seen.left_behind(view, move) or ())))


def high_cards_in_gaps(rules: FreeCell, view: State, move: Move) -> float:
    """Gives an empty column to the highest card."""
    return _with_bonus(rules, view, move, fills_a_gap(move) * ACE_LOW[move[:2]] / 20)


def hold_back(rules: FreeCell, view: State, move: Move) -> float:
    """Builds before it sends home a card that another could still need."""
    return _GAP + 0.5 if is_early(view.foundations, move) else greedy(rules, view, move)


def park_first(rules: FreeCell, view: State, move: Move) -> float:
    """Puts a card into a cell before it looks for a place in the columns."""
    return _BUILD + 0.5 if (rating := greedy(rules, view, move)) == _PARK else rating


def leave_in_cells(rules: FreeCell, view: State, move: Move) -> float:
    """Builds a card from a cell only when nothing else moves."""
    return _IF_STUCK if (rating := greedy(rules, view, move)) == _UNPARK else rating


_TIPS = by_name(dig_for_low, uncover_a_move, empty_a_column, high_cards_in_gaps, hold_back)
PLAYERS = by_name(greedy) | _TIPS | by_name(park_first, leave_in_cells)
LEANINGS: dict[str, Rating] = {
    "park-first": _by_kind({_PARK: 1, _BUILD: 0}),
    "leave-in-cells": _by_kind({_PARK: 1, _GAP: 1, _BUILD: 1, _UNPARK: 0}),
}
HABITS = (*map(tip, _TIPS), *map(mistake, LEANINGS))
