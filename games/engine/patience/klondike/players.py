"""Klondike's simple players. Each rates moves like `greedy`, except as it says."""

from collections.abc import Callable
from functools import wraps

from games.engine.game import Move
from games.engine.patience.building import carries_nothing
from games.engine.patience.klondike import moves as seen
from games.engine.patience.klondike.rules import Klondike, View
from games.engine.patience.rules import DEAL
from games.engine.patience.strategies import (
    Chooser,
    Leaning,
    among_cards,
    by_name,
    mistake,
    shunning,
    tip,
)

_NEVER, _IF_STUCK, _GAP, _WASTE, _TURN, _HOME, _FIRST = range(-1, 6)
_BUILDING = {_WASTE: 1, _TURN: 0, _HOME: 0}


def _player(rating: Callable[[Klondike, View, Move], float]) -> Chooser:
    """Makes the first of its best moves. A move `_IF_STUCK` waits while the stock has better."""

    @wraps(rating)
    def choose(rules: Klondike, view: View, moves: list[Move]) -> Move:
        rated = {move: rating(rules, view, move) for move in moves if move != DEAL}
        best = max(rated, key=rated.__getitem__, default=DEAL)
        if best == DEAL or rated[best] > _IF_STUCK or DEAL not in moves:
            return best
        if rated[best] == _NEVER or view.stock > len(view.known_stock):
            return DEAL
        coming = (rating(rules, view, move) for move in seen.coming_moves(rules, view))
        return DEAL if any(each > _IF_STUCK for each in coming) else best

    return choose


def _greedily(view: View, move: Move) -> int:
    if seen.is_homeward(move):
        return _HOME
    if seen.face_down_under(view, move):
        return _TURN
    return (
        _WASTE
        if seen.is_from_talon(view, move)
        else _GAP
        if seen.is_progress(view, move)
        else _NEVER
    )


@_player
def greedy(rules: Klondike, view: View, move: Move) -> float:
    """Sends home what it can; then turns a card, plays the waste, empties a column, or deals."""
    return _greedily(view, move)


@_player
def stock_with_purpose(rules: Klondike, view: View, move: Move) -> float:
    """Builds a card of the stock only if that helps to turn a card, or if nothing else does."""
    rating = _greedily(view, move)
    return (
        _IF_STUCK if rating == _WASTE and not seen.lets_a_foot_move(rules, view, move) else rating
    )


@_player
def tall_piles(rules: Klondike, view: View, move: Move) -> float:
    """Turns a card where the most lie face down."""
    return _greedily(view, move) + seen.face_down_under(view, move) / 10


@_player
def hold_back(rules: Klondike, view: View, move: Move) -> float:
    """Keeps a card out while another could need it, unless sending it home turns a card."""
    is_early = seen.is_homeward(move) and not carries_nothing(view.foundations, move)
    return _IF_STUCK if is_early and not seen.face_down_under(view, move) else _greedily(view, move)


@_player
def choose_the_king(rules: Klondike, view: View, move: Move) -> float:
    """Keeps an empty column for a king that turns a card, or helps to."""
    rating = _greedily(view, move)
    is_idle = (
        rating == _WASTE and move[3:].isdigit() and not seen.lets_a_foot_move(rules, view, move)
    )
    return _IF_STUCK if is_idle else rating


@_player
def split_runs(rules: Klondike, view: View, move: Move) -> float:
    """Moves part of a run, if the card beneath can then go home."""
    return _GAP if seen.frees_for_home(view, move) else _greedily(view, move)


@_player
def waste_first(rules: Klondike, view: View, move: Move) -> float:
    """Builds the waste's card before it looks at the columns or the foundations."""
    return _FIRST if (rating := _greedily(view, move)) == _WASTE else rating


@_player
def keep_columns(rules: Klondike, view: View, move: Move) -> float:
    """Never moves a whole column onto another, and so makes no room for a king that way."""
    return _NEVER if (rating := _greedily(view, move)) == _GAP else rating


PLAYERS = by_name(
    greedy,
    *(stock_with_purpose, tall_piles, hold_back, choose_the_king, split_runs),
    *(waste_first, keep_columns),
)
LEANINGS: dict[str, Leaning] = {
    "waste-first": among_cards(lambda _, view, move: _BUILDING.get(_greedily(view, move))),
    "keep-columns": shunning(lambda _, view, move: _greedily(view, move) == _GAP),
}
HABITS = (
    *map(tip, ("stock-with-purpose", "tall-piles", "hold-back", "choose-the-king", "split-runs")),
    *map(mistake, LEANINGS),
)
