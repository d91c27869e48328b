"""What makes a deal easy, medium or hard, and fit to be the deal of the day."""

from math import inf
from typing import Literal, TypeAlias, get_args

from games.engine.patience.playing import play
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import solve
from games.engine.record import Record

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

# Whoever is offered a deal as winnable may ask for its solution, and should not have to wait.
_QUICK_NODES = 1_000_000
# Simple play never wins Accordion and the advisor always does, so the solver's work grades it.
# The narrowest beam, with the most obvious sweepers, stays within the easy count.
_NODES_BY_LEVEL = {
    "accordion": {
        "easy": range(20_000),
        "medium": range(20_000, 70_000),
        "hard": range(70_000, _QUICK_NODES),
    }
}
# The advisor rarely loses a Pyramid that is solved in less, so those are not even tried.
_LEAST_NODES_IF_HARD = {"pyramid": 1500}
# A deal of the day should not be won by a fluke. Golf's layout tells which would be.
_LEAST_DAILY_ESTIMATE = {"golf": 0.3}


def has_level(rules: AnyPatience, level: Level, deal: int) -> bool:
    """Easy: greedy wins, and the hints too. Medium: only the hints. Hard: only open cards."""
    if rules.slug in _NODES_BY_LEVEL:
        return _is_solved_in(_NODES_BY_LEVEL[rules.slug][level], rules, deal)
    quickly = range(_QUICK_NODES)
    if level == "hard":
        nodes = range(_LEAST_NODES_IF_HARD.get(rules.slug, 0), _QUICK_NODES)
        return _is_solved_in(nodes, rules, deal) and not (
            _wins(rules, "advisor", deal) or _wins(rules, "greedy", deal)
        )
    return (
        _wins(rules, "greedy", deal) == (level == "easy")
        and _wins(rules, "advisor", deal)
        and _is_solved_in(quickly, rules, deal)
    )


def suits_a_day(rules: AnyPatience, deal: int) -> bool:
    """The hints alone win it. Accordion is hard enough on its easy deals."""
    if rules.slug in _NODES_BY_LEVEL and not has_level(rules, "easy", deal):
        return False
    if least := _LEAST_DAILY_ESTIMATE.get(rules.slug):
        view = rules.view(Record(rules, deal).state)
        if rules.companion("advisor").estimate(rules, view) < least:
            return False
    return _wins(rules, "advisor", deal)


def _wins(rules: AnyPatience, player: str, deal: int) -> bool:
    return play(rules, player, deal).status == "won"


def _is_solved_in(nodes: range, rules: AnyPatience, deal: int) -> bool:
    solution = solve(Record(rules, deal), inf, nodes.stop)
    return solution.verdict == "winnable" and solution.nodes in nodes
