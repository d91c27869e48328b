"""Lets a player play a whole deal."""

from collections.abc import Callable
from functools import wraps
from math import inf
from random import Random
from typing import Any, NamedTuple, TypeAlias

from games.engine.cards import Deck
from games.engine.deals import numbered_deck
from games.engine.game import Move, Status
from games.engine.notation import MAX_MOVES
from games.engine.patience import advising
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import solve
from games.engine.record import Deal, Record

# A count and no clock, so that a survey repeats.
_SOLVER_NODES = 200_000_000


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


def tip(name: str, without: str = "greedy") -> Habit:
    return Habit(name, False, name, without)


def mistake(name: str, without: str = "greedy") -> Habit:
    return Habit(name, True, name, without)


def play(rules: AnyPatience, player: str, deal: Deal) -> PlayedRound:
    return players(rules)[player](rules, numbered_deck(deal) if isinstance(deal, int) else deal)


def players(rules: AnyPatience) -> dict[str, Strategy]:
    """A game may replace `advisor` by a faster way to the same moves."""
    common = {"random": _at_random, "advisor": follow_hints, "solver": _with_open_cards}
    own = rules.parts.strategies().PLAYERS if rules.parts.strategies else {}
    return {**common, **own}


def by_name(*choosers: Chooser) -> dict[str, Strategy]:
    return {chooser.__name__.replace("_", "-"): _move_by_move(chooser) for chooser in choosers}


def follow_hints(rules: AnyPatience, deck: Deck) -> PlayedRound:
    return _played(rules, deck, lambda rules, view, moves: advising.choose(rules, view).move)


def _move_by_move(chooser: Chooser) -> Strategy:
    return wraps(chooser)(lambda rules, deck: _played(rules, deck, chooser))


def _at_random(rules: AnyPatience, deck: Deck) -> PlayedRound:
    random = Random("".join(deck))
    return _played(rules, deck, lambda rules, view, moves: moves[int(random.random() * len(moves))])


def _with_open_cards(rules: AnyPatience, deck: Deck) -> PlayedRound:
    """Where the solver finds no win, the greedy player ends the round."""
    solution = solve(Record(rules, deck), inf, _SOLVER_NODES)
    return PlayedRound("won", solution.moves, 0) if solution.moves else play(rules, "greedy", deck)


def _played(rules: AnyPatience, deck: Deck, chooser: Chooser) -> PlayedRound:
    state = rules.start(deck)
    line: list[Move] = []
    while (moves := rules.legal_moves(state)) and len(line) < MAX_MOVES:
        line.append(chooser(rules, rules.view(state), moves) if moves[1:] else moves[0])
        state = rules.apply(state, line[-1])
    return PlayedRound(rules.status(state), tuple(line), rules.cards_left(state))
