"""The simple players of TriPeaks. Each plays like `greedy`, except as it says."""

from collections.abc import Callable
from functools import partial, wraps

from games.engine.cards import Card
from games.engine.game import Move
from games.engine.patience.rules import DEAL
from games.engine.patience.strategies import Chooser, Leaning, among_cards, by_name, mistake, tip
from games.engine.patience.tripeaks import moves as seen
from games.engine.patience.tripeaks.rules import TriPeaks, View


def _player(rating: Callable[[View, Card], float]) -> Chooser:
    @wraps(rating)
    def choose(rules: TriPeaks, view: View, moves: list[Move]) -> Move:
        return max((move for move in moves if move != DEAL), key=partial(rating, view))

    return choose


def greedy(rules: TriPeaks, view: View, moves: list[Move]) -> Move:
    """Plays the first card that fits, from the top and the left, and deals only when none does."""
    return moves[0]


@_player
def longest_run(view: View, card: Card) -> float:
    """Plays the card that begins the longest run."""
    return len(seen.longest_run(view, card))


@_player
def free_the_most(view: View, card: Card) -> float:
    """Plays the card that frees the most others."""
    return len(seen.freed_by(view, card))


@_player
def clear_the_base(view: View, card: Card) -> float:
    """Plays the card that lies on the most others."""
    return len(seen.held_by(view, card))


@_player
def keep_variety(view: View, card: Card) -> float:
    """Prefers a card whose rank lies free twice."""
    return seen.has_a_double(view, card)


@_player
def count_ranks(view: View, card: Card) -> float:
    """Plays the card that has the fewest neighbours still to come."""
    return -seen.chances_left(view, card)


@_player
def easy_cards_first(view: View, card: Card) -> float:
    """Plays the card that frees the fewest others."""
    return -len(seen.freed_by(view, card))


def wait_for_runs(rules: TriPeaks, view: View, moves: list[Move]) -> Move:
    """Passes over a card that frees nothing and that no other could follow, while it can deal."""
    return next((move for move in moves if _waiting(rules, view, move)), moves[0])


def _waiting(rules: TriPeaks, view: View, move: Move) -> int:
    """A card that leads on before the stock, and the stock before one that does not."""
    if move == DEAL:
        return 1
    return 2 * bool(seen.freed_by(view, move) or seen.longest_run(view, move)[1:])


PLAYERS = by_name(
    greedy,
    *(longest_run, free_the_most, clear_the_base, keep_variety, count_ranks),
    *(easy_cards_first, wait_for_runs),
)
LEANINGS: dict[str, Leaning] = {
    "easy-cards-first": among_cards(lambda _, view, card: -len(seen.freed_by(view, card))),
    "wait-for-runs": _waiting,
}
HABITS = (
    *map(tip, ("longest-run", "free-the-most", "clear-the-base", "keep-variety", "count-ranks")),
    *map(mistake, LEANINGS),
)
