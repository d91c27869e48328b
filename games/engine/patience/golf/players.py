"""Golf's simple players. Each plays like `greedy`, except as it says."""

from games.engine.cards import Card, Deck, rank_of
from games.engine.game import Move
from games.engine.patience.golf.rules import Golf, View
from games.engine.patience.rules import DEAL
from games.engine.patience.strategies import Leaning, among_cards, by_name, mistake, tip

END_BESIDE = {"2": "A", "Q": "K"}


def greedy(rules: Golf, view: View, moves: list[Move]) -> Move:
    """Plays the leftmost card that fits, and deals only when none does."""
    return moves[0]


def longest_run(rules: Golf, view: View, moves: list[Move]) -> Move:
    """Plays the card that begins the longest run."""
    return max(_cards(moves), key=lambda card: run_length(rules, view.columns, card))


def tall_columns(rules: Golf, view: View, moves: list[Move]) -> Move:
    """Plays from the tallest column."""
    return max(_cards(moves), key=lambda card: height(view, card))


def ends_first(rules: Golf, view: View, moves: list[Move]) -> Move:
    """Prefers an ace or a king, which has only one neighbouring rank."""
    return max(_cards(moves), key=lambda card: rank_of(card) in "AK")


def save_twos_and_queens(rules: Golf, view: View, moves: list[Move]) -> Move:
    """Holds back a two while no ace is uncovered and the columns' aces need all twos not yet
    played, and likewise a queen for the kings. It deals instead, if nothing else fits."""
    return next((move for move in moves if move == DEAL or not is_needed(view, move)), moves[0])


def short_columns(rules: Golf, view: View, moves: list[Move]) -> Move:
    """Plays from the shortest column, to empty it."""
    return min(_cards(moves), key=lambda card: height(view, card))


def wait_for_runs(rules: Golf, view: View, moves: list[Move]) -> Move:
    """Passes over a card that no other could follow, as long as it can deal instead."""
    return next((move for move in moves if _waiting(rules, view, move)), moves[0])


def ends_last(rules: Golf, view: View, moves: list[Move]) -> Move:
    """Plays an ace or a king only if nothing else fits, for fear of ending the run."""
    return min(_cards(moves), key=lambda card: rank_of(card) in "AK")


def _cards(moves: list[Move]) -> list[Card]:
    return [move for move in moves if move != DEAL]


def _waiting(rules: Golf, view: View, move: Move) -> int:
    """A run before the stock, and the stock before a single card."""
    return 1 if move == DEAL else 2 * (run_length(rules, view.columns, move) > 1)


def is_an_end(rules: Golf, card: Card) -> bool:
    return rank_of(card) in "AK" and rules.variant != "wrap"


def height(view: View, card: Card) -> int:
    return next(len(column) for column in view.columns if card in column)


def run_length(rules: Golf, columns: tuple[Deck, ...], card: Card) -> int:
    rest = tuple(column[:-1] if column[-1:] == (card,) else column for column in columns)
    following = (column[-1] for column in rest if column and rules.fits(column[-1], card))
    return 1 + max((run_length(rules, rest, each) for each in following), default=0)


def is_needed(view: View, card: Card) -> bool:
    if (end := END_BESIDE.get(rank_of(card))) is None:
        return False
    rests = [column[:-1] if column[-1:] == (card,) else column for column in view.columns]
    if any(rest and rank_of(rest[-1]) == end for rest in rests):
        return False
    ends = sum(rank_of(each) == end for rest in rests for each in rest)
    return ends >= 4 - sum(rank_of(each) == rank_of(card) for each in view.waste)


PLAYERS = by_name(
    greedy,
    *(longest_run, tall_columns, ends_first, save_twos_and_queens),
    *(short_columns, wait_for_runs, ends_last),
)
LEANINGS: dict[str, Leaning] = {
    "short-columns": among_cards(lambda rules, view, card: -height(view, card)),
    "wait-for-runs": _waiting,
    "ends-last": among_cards(lambda rules, view, card: not is_an_end(rules, card)),
}
HABITS = (
    *map(tip, ("longest-run", "tall-columns", "ends-first", "save-twos-and-queens")),
    *map(mistake, LEANINGS),
)
