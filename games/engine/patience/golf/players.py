"""Golf's simple players, by how they rate a move. Each plays like `greedy`, except as it says.

`greedy` plays the leftmost card that fits, and deals only when none does.
"""

from games.engine.cards import Card, Piles, rank_of, tops, without_top
from games.engine.game import Move
from games.engine.patience.golf.rules import Golf, View
from games.engine.patience.rules import DEAL
from games.engine.patience.strategies import (
    Rating,
    among_cards,
    by_name,
    greedy,
    mistake,
    tip,
)

END_BESIDE = {"2": "A", "Q": "K"}


@among_cards
def longest_run(rules: Golf, view: View, card: Card) -> float:
    """Plays the card that begins the longest run."""
    return run_length(rules, view.columns, card)


@among_cards
def tall_columns(rules: Golf, view: View, card: Card) -> float:
    """Plays from the tallest column."""
    return height(view, card)


@among_cards
def ends_first(rules: Golf, view: View, card: Card) -> float:
    """Prefers an ace or a king, which has only one neighbouring rank."""
    return rank_of(card) in "AK"


def save_twos_and_queens(rules: Golf, view: View, move: Move) -> float:
    """Holds back a two while no ace is uncovered and the columns' aces need all twos not yet
    played, and likewise a queen for the kings. It deals instead, if nothing else fits."""
    return move == DEAL or not is_needed(view, move)


@among_cards
def short_columns(rules: Golf, view: View, card: Card) -> float:
    """Plays from the shortest column, to empty it."""
    return -height(view, card)


def wait_for_runs(rules: Golf, view: View, move: Move) -> float:
    """Passes over a card that no other could follow, as long as it can deal instead."""
    return 1 if move == DEAL else 2 * (run_length(rules, view.columns, move) > 1)


@among_cards
def ends_last(rules: Golf, view: View, card: Card) -> float:
    """Plays an ace or a king only if nothing else fits, for fear of ending the run."""
    return rank_of(card) not in "AK"


def is_an_end(rules: Golf, card: Card) -> bool:
    return rank_of(card) in "AK" and rules.variant != "wrap"


def height(view: View, card: Card) -> int:
    return next(len(column) for column in view.columns if card in column)


def run_length(rules: Golf, columns: Piles, card: Card) -> int:
    rest = without_top(columns, card)
    following = (one for one in tops(rest) if rules.fits(one, card))
    return 1 + max((run_length(rules, rest, each) for each in following), default=0)


def is_needed(view: View, card: Card) -> bool:
    if (end := END_BESIDE.get(rank_of(card))) is None:
        return False
    rests = without_top(view.columns, card)
    if end in map(rank_of, tops(rests)):
        return False
    ends = sum(rank_of(each) == end for rest in rests for each in rest)
    return ends >= 4 - sum(rank_of(each) == rank_of(card) for each in view.waste)


_TIPS = by_name(longest_run, tall_columns, ends_first, save_twos_and_queens)
PLAYERS = by_name(greedy) | _TIPS | by_name(short_columns, wait_for_runs, ends_last)
LEANINGS: dict[str, Rating] = {
    "short-columns": short_columns,
    "wait-for-runs": wait_for_runs,
    "ends-last": among_cards(lambda rules, view, card: not is_an_end(rules, card)),
}
HABITS = (*map(tip, _TIPS), *map(mistake, LEANINGS))
