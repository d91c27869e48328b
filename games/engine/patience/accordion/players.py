"""Accordion's simple players, by how they rate a move. Of equal moves each makes the leftmost.

`greedy` moves the leftmost pile that can move, onto its neighbour if it has the choice.
"""

from games.engine.cards import rank_of
from games.engine.game import Move
from games.engine.patience.accordion.rules import Accordion, State
from games.engine.patience.accordion.sweepers import best_sweepers
from games.engine.patience.strategies import Rating, by_name, greedy, mistake, tip


def keep_moves_open(rules: Accordion, view: State, move: Move) -> float:
    """Makes the move after which the most moves are open."""
    return len(rules.legal_moves(rules.apply(view, move)))


def keep_sweepers(rules: Accordion, view: State, move: Move) -> float:
    """Plays like `keep_moves_open`, but guards the sweepers: the rank with the most cards on top,
    and of those the one furthest right. It moves a sweeper only if no other card can move without
    covering one, and covers one only if it must."""
    sweeper = best_sweepers(view.row)[0]
    harm = 2 if rank_of(move[3:]) == sweeper else rank_of(move[:2]) == sweeper
    return keep_moves_open(rules, view, move) / 1000 - harm


def jump_first(rules: Accordion, view: State, move: Move) -> float:
    """Prefers a move onto the third pile to the left to one onto a neighbour."""
    return view.row.index(move[:2]) - view.row.index(move[3:])


def suit_first(rules: Accordion, view: State, move: Move) -> float:
    """Prefers a move between cards of one suit to one between cards of one rank."""
    return not rank_first(rules, view, move)


def from_the_right(rules: Accordion, view: State, move: Move) -> float:
    """Moves the rightmost pile that can move, by three if it has the choice."""
    return view.row.index(move[:2]) + jump_first(rules, view, move) / 10


def neighbours_first(rules: Accordion, view: State, move: Move) -> float:
    """Prefers a move onto a neighbour, the kind that is easiest to see."""
    return -jump_first(rules, view, move)


def rank_first(rules: Accordion, view: State, move: Move) -> float:
    """Prefers a move between cards of one rank, because such a match is rarer."""
    return rank_of(move[:2]) == rank_of(move[3:])


PLAYERS = by_name(greedy, keep_moves_open, keep_sweepers, jump_first, suit_first)
PLAYERS |= by_name(from_the_right, neighbours_first, rank_first)
LEANINGS: dict[str, Rating] = {"neighbours-first": neighbours_first, "rank-first": rank_first}
HABITS = (
    tip("keep-moves-open"),
    tip("keep-sweepers", without="keep-moves-open"),
    *map(tip, ("jump-first", "suit-first")),
    # It turns out to help, so no review holds it against a player.
    mistake("from-the-right"),
    *map(mistake, LEANINGS),
)
