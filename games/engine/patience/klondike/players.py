"""Klondike's simple players. Each rates moves like `greedy`, except as it says."""

from collections.abc import Callable
from functools import partial

from games.engine.game import Move
from games.engine.patience.building import fills_a_gap, is_early, is_homeward
from games.engine.patience.klondike import moves as seen
from games.engine.patience.klondike.rules import Klondike, View
from games.engine.patience.rules import DEAL
from games.engine.patience.strategies import Rating, among_cards, by_name, mistake, shunning, tip

_NEVER, _IF_STUCK, _GAP, _WASTE, _TURN, _HOME, _FIRST = range(-1, 6)
_BUILDING: dict[float, int] = {_WASTE: 1, _TURN: 0, _HOME: 0}


def choose(rating: Callable[..., float], rules: Klondike, view: View, moves: list[Move]) -> Move:
    """The first of the best moves. A move `_IF_STUCK` waits while the stock has better."""
    rated = {move: rating(rules, view, move) for move in moves if move != DEAL}
    best = max(rated, key=rated.__getitem__, default=DEAL)
    if best == DEAL or rated[best] > _IF_STUCK or DEAL not in moves:
        return best
    if rated[best] == _NEVER or rules.unseen_in_stock(view):
        return DEAL
    coming = (rating(rules, view, move) for move in seen.coming_moves(rules, view))
    return DEAL if any(each > _IF_STUCK for each in coming) else best


def greedy(rules: Klondike, view: View, move: Move) -> float:
    """Sends home what it can; then turns a card, plays the waste, empties a column, or deals."""
    if is_homeward(move):
        return _HOME
    if seen.face_down_under(view, move):
        return _TURN
    if seen.is_from_talon(view, move):
        return _WASTE
    return _GAP if seen.is_progress(view, move) else _NEVER


def stock_with_purpose(rules: Klondike, view: View, move: Move) -> float:
    """Builds a card of the stock only if that helps to turn a card, or if nothing else does."""
    rating = greedy(rules, view, move)
    is_idle = rating == _WASTE and not seen.lets_a_foot_move(rules, view, move)
    return _IF_STUCK if is_idle else rating


def tall_piles(rules: Klondike, view: View, move: Move) -> float:
    """Turns a card where the most lie face down."""
    return greedy(rules, view, move) + seen.face_down_under(view, move) / 10


def hold_back(rules: Klondike, view: View, move: Move) -> float:
    """Keeps a card out while another could need it, unless sending it home turns a card."""
    is_kept = is_early(view.foundations, move) and not seen.face_down_under(view, move)
    return _IF_STUCK if is_kept else greedy(rules, view, move)


def choose_the_king(rules: Klondike, view: View, move: Move) -> float:
    """Keeps an empty column for a king that turns a card, or helps to."""
    return (stock_with_purpose if fills_a_gap(move) else greedy)(rules, view, move)


def split_runs(rules: Klondike, view: View, move: Move) -> float:
    """Moves part of a run, if the card beneath can then go home."""
    return _GAP if seen.frees_for_home(view, move) else greedy(rules, view, move)


def waste_first(rules: Klondike, view: View, move: Move) -> float:
    """Builds the waste's card before it looks at the columns or the foundations."""
    return _FIRST if (rating := greedy(rules, view, move)) == _WASTE else rating


def keep_columns(rules: Klondike, view: View, move: Move) -> float:
    """Never moves a whole column onto another, and so makes no room for a king that way."""
    return _NEVER if (rating := greedy(rules, view, move)) == _GAP else rating


_players = partial(by_name, choose=choose)
_TIPS = _players(stock_with_purpose, tall_piles, hold_back, choose_the_king, split_runs)
PLAYERS = _players(greedy) | _TIPS | _players(waste_first, keep_columns)
LEANINGS: dict[str, Rating] = {
    "waste-first": among_cards(lambda rules, view, move: _BUILDING.get(greedy(rules, view, move))),
    "keep-columns": shunning(lambda rules, view, move: greedy(rules, view, move) == _GAP),
}
HABITS = (*map(tip, _TIPS), *map(mistake, LEANINGS))
