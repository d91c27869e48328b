"""TriPeaks' simple players, by how they rate a move. Each plays like `greedy`, except as it says.

`greedy` plays the first card that fits, from the top and the left, and deals only when none does.
"""

from games.engine.cards import Card, rank_of
from games.engine.game import Move
from games.engine.patience.rules import DEAL
from games.engine.patience.strategies import (
    Rating,
    among_cards,
    by_name,
    greedy,
    mistake,
    tip,
)
from games.engine.patience.tripeaks import moves as seen
from games.engine.patience.tripeaks.rules import TriPeaks, View, free_cards


@among_cards
def longest_run(rules: TriPeaks, view: View, card: Card) -> float:
    """Plays the card that begins the longest run."""
    return len(seen.longest_run(view, card))


@among_cards
def free_the_most(rules: TriPeaks, view: View, card: Card) -> float:
    """Plays the card that frees the most others."""
    return len(seen.freed_by(view, card))


@among_cards
def clear_the_base(rules: TriPeaks, view: View, card: Card) -> float:
    """Plays the card that lies on the most others."""
    return len(seen.held_by(view, card))


@among_cards
def keep_variety(rules: TriPeaks, view: View, card: Card) -> float:
    """Prefers a card whose rank lies free twice."""
    return sum(rank_of(one) == rank_of(card) for one in free_cards(view.peaks)) > 1


@among_cards
def count_ranks(rules: TriPeaks, view: View, card: Card) -> float:
    """Plays the card that has the fewest neighbours still to come."""
    return -seen.chances_left(view, card)


@among_cards
def easy_cards_first(rules: TriPeaks, view: View, card: Card) -> float:
    """Plays the card that frees the fewest others."""
    return -len(seen.freed_by(view, card))


def wait_for_runs(rules: TriPeaks, view: View, move: Move) -> float:
    """Passes over a card that frees nothing and that no other could follow, while it can deal."""
    if move == DEAL:
        return 1
    return 2 * bool(seen.freed_by(view, move) or seen.longest_run(view, move)[1:])


_TIPS = by_name(longest_run, free_the_most, clear_the_base, keep_variety, count_ranks)
PLAYERS = by_name(greedy) | _TIPS | by_name(easy_cards_first, wait_for_runs)
LEANINGS: dict[str, Rating] = {"easy-cards-first": easy_cards_first, "wait-for-runs": wait_for_runs}
HABITS = (*map(tip, _TIPS), *map(mistake, LEANINGS))
