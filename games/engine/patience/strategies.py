"""What the players of a patience game are made of."""

from collections import Counter
from collections.abc import Callable
from functools import partial, reduce, wraps
from math import inf
from typing import Any, NamedTuple, TypeAlias

from games.engine.cards import Deck
from games.engine.game import Move, Status
from games.engine.notation import MAX_MOVES
from games.engine.patience.rules import DEAL, AnyPatience


class PlayedRound(NamedTuple):
    status: Status
    moves: tuple[Move, ...]
    cards_left: int


class Habit(NamedTuple):
    """A tip or a mistake, as the names of two players who differ in nothing else."""

    name: str
    is_mistake: bool
    player: str
    without: str


Strategy: TypeAlias = Callable[[Any, Deck], PlayedRound]
Chooser: TypeAlias = Callable[[Any, Any, list[Move]], Move]
"""Picks a move, given the rules, the view and at least two legal moves."""
Rating: TypeAlias = Callable[[Any, Any, Move], float | None]
"""Given the rules and the view: how well a move suits a habit; None if it has no bearing."""


def tip(name: str, without: str = "greedy") -> Habit:
    return Habit(name, False, name, without)


def mistake(name: str, without: str = "greedy") -> Habit:
    return Habit(name, True, name, without)


def greedy(rules: AnyPatience, view: Any, move: Move) -> float:
    """Likes all moves equally, and so makes the first that the rules list."""
    return 0


def shunning(is_shunned: Rating) -> Rating:
    """The habit of dealing rather than making such a move."""
    return lambda rules, view, move: (
        1 if move == DEAL else 0 if is_shunned(rules, view, move) else None
    )


def among_cards(rating: Rating) -> Rating:
    return wraps(rating)(
        lambda rules, view, move: None if move == DEAL else rating(rules, view, move)
    )


def best_move(rating: Rating, rules: Any, view: Any, moves: list[Move]) -> Move:
    """The first of those that rate highest."""
    return max(moves, key=lambda move: -inf if (one := rating(rules, view, move)) is None else one)


def by_name(*ratings: Rating, choose: Callable[..., Move] = best_move) -> dict[str, Strategy]:
    """The players who go by these ratings."""
    return {
        one.__name__.replace("_", "-"): partial(played, chooser=partial(choose, one))
        for one in ratings
    }


def played(
    rules: AnyPatience, deck: Deck, chooser: Chooser, begun: tuple[Move, ...] = (), visits: int = 2
) -> PlayedRound:
    """A player who has been in a position so often only goes round in circles, and gives up."""
    state, line = reduce(rules.apply, begun, rules.start(deck)), list(begun)
    seen = Counter[Any]()
    while (moves := rules.legal_moves(state)) and len(line) < MAX_MOVES and seen[state] < visits:
        seen[state] += 1
        line.append(chooser(rules, rules.view(state), moves) if moves[1:] else moves[0])
        state = rules.apply(state, line[-1])
    return PlayedRound(rules.status(state), tuple(line), rules.cards_left(state))
