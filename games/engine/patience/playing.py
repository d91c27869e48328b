"""Lets a player play a whole deal."""

from math import inf
from random import Random
from typing import Any

from games.engine.cards import Deck
from games.engine.deals import numbered_deck
from games.engine.game import Move
from games.engine.notation import MAX_MOVES
from games.engine.patience import advising
from games.engine.patience.catalog import parts_of
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import solve
from games.engine.patience.strategies import PlayedRound, Strategy, played
from games.engine.record import Deal, Record

# A count and no clock, so that a survey repeats.
_SOLVER_NODES = 200_000_000


def play(rules: AnyPatience, player: str, deal: Deal) -> PlayedRound:
    return players(rules)[player](rules, numbered_deck(deal) if isinstance(deal, int) else deal)


def players(rules: AnyPatience) -> dict[str, Strategy]:
    common = {"random": _at_random, "advisor": follow_hints, "solver": _with_open_cards}
    own = strategies().PLAYERS if (strategies := parts_of(rules).strategies) else {}
    return {**common, **own}


def follow_hints(rules: AnyPatience, deck: Deck) -> PlayedRound:
    """A game may have a quicker way to the first of these moves, or to all of them."""
    strategies = parts_of(rules).strategies
    ahead = getattr(strategies and strategies(), "first_hints", None)
    begun = ahead(rules, deck) if ahead else ()
    if isinstance(begun, PlayedRound):
        return begun
    coach = advising.Coach(rules)
    return played(rules, deck, lambda rules, view, moves: coach.choose(view).move, begun)


def _at_random(rules: AnyPatience, deck: Deck) -> PlayedRound:
    random = Random("".join(deck))

    def pick(rules: AnyPatience, view: Any, moves: list[Move]) -> Move:
        return moves[int(random.random() * len(moves))]

    return played(rules, deck, pick, visits=MAX_MOVES)


def _with_open_cards(rules: AnyPatience, deck: Deck) -> PlayedRound:
    """Where the solver finds no win, the greedy player ends the round, or else the random one."""
    solution = solve(Record(rules, deck), inf, _SOLVER_NODES)
    if solution.moves:
        return PlayedRound("won", solution.moves, 0)
    return players(rules).get("greedy", _at_random)(rules, deck)
