"""Accordion's simple players. Of moves that one likes equally, it makes the leftmost."""

from games.engine.cards import rank_of
from games.engine.game import Move
from games.engine.patience.accordion.rules import Accordion, State
from games.engine.patience.accordion.sweepers import best_sweepers
from games.engine.patience.strategies import Leaning, by_name, mistake, tip


def greedy(rules: Accordion, view: State, moves: list[Move]) -> Move:
    """Moves the leftmost pile that can move, onto its neighbour if it has the choice."""
    return moves[0]


def keep_moves_open(rules: Accordion, view: State, moves: list[Move]) -> Move:
    """Makes the move after which the most moves are open."""
    return max(moves, key=lambda move: moves_after(rules, view, move))


def keep_sweepers(rules: Accordion, view: State, moves: list[Move]) -> Move:
    """Plays like `keep_moves_open`, but guards the sweepers: the rank with the most cards on top,
    and of those the one furthest right. It moves a sweeper only if no other card can move without
    covering one, and covers one only if it must."""
    sweeper = best_sweepers(view.row)[0]

    def harm(move: Move) -> int:
        card, target = move.split("-")
        return 2 if rank_of(target) == sweeper else rank_of(card) == sweeper

    least = min(map(harm, moves))
    return keep_moves_open(rules, view, [move for move in moves if harm(move) == least])


def jump_first(rules: Accordion, view: State, moves: list[Move]) -> Move:
    """Prefers a move onto the third pile to the left to one onto a neighbour."""
    return max(moves, key=lambda move: distance(view, move))


def suit_first(rules: Accordion, view: State, moves: list[Move]) -> Move:
    """Prefers a move between cards of one suit to one between cards of one rank."""
    return min(moves, key=shares_rank)


def from_the_right(rules: Accordion, view: State, moves: list[Move]) -> Move:
    """Moves the rightmost pile that can move, by three if it has the choice."""
    return moves[-1]


def neighbours_first(rules: Accordion, view: State, moves: list[Move]) -> Move:
    """Prefers a move onto a neighbour, the kind that is easiest to see."""
    return min(moves, key=lambda move: distance(view, move))


def rank_first(rules: Accordion, view: State, moves: list[Move]) -> Move:
    """Prefers a move between cards of one rank, because such a match is rarer."""
    return max(moves, key=shares_rank)


def moves_after(rules: Accordion, view: State, move: Move) -> int:
    return len(rules.legal_moves(rules.apply(view, move)))


def distance(view: State, move: Move) -> int:
    card, target = move.split("-")
    return view.row.index(card) - view.row.index(target)


def shares_rank(move: Move) -> bool:
    card, target = move.split("-")
    return rank_of(card) == rank_of(target)


PLAYERS = by_name(
    greedy,
    *(keep_moves_open, keep_sweepers, jump_first, suit_first),
    *(from_the_right, neighbours_first, rank_first),
)
LEANINGS: dict[str, Leaning] = {
    "neighbours-first": lambda rules, view, move: -distance(view, move),
    "rank-first": lambda rules, view, move: shares_rank(move),
}
HABITS = (
    tip("keep-moves-open"),
    tip("keep-sweepers", without="keep-moves-open"),
    *map(tip, ("jump-first", "suit-first")),
    # It turns out to help, so no review holds it against a player.
    mistake("from-the-right"),
    *map(mistake, LEANINGS),
)
