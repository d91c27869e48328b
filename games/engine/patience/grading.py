"""What makes a deal easy, medium or hard, and fit to be the deal of the day."""

from functools import cache
from math import inf
from typing import Literal, TypeAlias, get_args

from games.engine.patience.catalog import parts_of
from games.engine.patience.parts import needed
from games.engine.patience.playing import play
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import solve
from games.engine.record import Record

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

# Whoever is offered a deal as winnable may ask for its solution, and should not have to wait.
_QUICK_NODES = 1_000_000


def has_level(rules: AnyPatience, level: Level, deal: int) -> bool:
    """Easy: greedy wins, and the hints too. Medium: only the hints. Hard: only open cards."""
    measurements = needed(parts_of(rules).measurements)
    if measurements.nodes_by_level:
        return _is_solved_in(measurements.nodes_by_level[level], rules, deal)
    quickly = range(_QUICK_NODES)
    if level == "hard":
        nodes = range(measurements.least_nodes_if_hard, _QUICK_NODES)
        return _is_solved_in(nodes, rules, deal) and not (
            _wins(rules, "advisor", deal) or _wins(rules, "greedy", deal)
        )
    return (
        _wins(rules, "greedy", deal) == (level == "easy")
        and _wins(rules, "advisor", deal)
        and _is_solved_in(quickly, rules, deal)
    )


def suits_a_day(rules: AnyPatience, deal: int) -> bool:
    return _is_solved_in(range(needed(parts_of(rules).measurements).daily_nodes), rules, deal)


@cache
def _wins(rules: AnyPatience, player: str, deal: int) -> bool:
    return play(rules, player, deal).status == "won"


def _is_solved_in(nodes: range, rules: AnyPatience, deal: int) -> bool:
    solution = solve(Record(rules, deal), inf, nodes.stop)
    return solution.verdict == "winnable" and solution.nodes in nodes
