"""What the players of a patience game are made of."""

from collections import Counter
from collections.abc import Callable
from functools import reduce, wraps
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
Leaning: TypeAlias = Callable[[Any, Any, Move], float | None]
"""Given the rules and the view: how far a move gives in to a habit; None if it has no bearing."""


def tip(name: str, without: str = "greedy") -> Habit:
    return Habit(name, False, name, without)


def mistake(name: str, without: str = "greedy") -> Habit:
    return Habit(name, True, name, without)


def shunning(is_shunned: Leaning) -> Leaning:
    """The habit of dealing rather than making such a move."""
    return lambda rules, view, move: (
        1 if move == DEAL else 0 if is_shunned(rules, view, move) else None
    )


def among_cards(score: Leaning) -> Leaning:
    return lambda rules, view, move: None if move == DEAL else score(rules, view, move)


def by_name(*choosers: Chooser) -> dict[str, Strategy]:
    return {chooser.__name__.replace("_", "-"): _move_by_move(chooser) for chooser in choosers}


def _move_by_move(chooser: Chooser) -> Strategy:
    return wraps(chooser)(lambda rules, deck: played(rules, deck, chooser))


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
