"""A plain search over the readable rules, which shares nothing with the puzzles' own."""

from fractions import Fraction
from functools import cache
from itertools import permutations

from games.benchmarks.solvers.plain import can_win
from games.engine.patience.advising import Coach
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.settlement import settle
from tests.solvers.checks import winning_line


def search(rules, start):
    """A function from a position and a move to its exact chance under best play."""
    if rules.slug == "freecell":
        return lambda state, move: _is_won(rules, rules.apply(state, move))
    return (_open_hands if isinstance(rules, TrickRules) else _fair_patience)(rules, start)


def _is_won(rules, state):
    """A line that the rules accept proves a win, and only the plain search a loss."""
    return winning_line(rules, state) is not None or can_win(rules, state)


def _fair_patience(rules, start):
    hidden = {"aces-up": 4, "golf": 1, "tripeaks": 1}.get(rules.slug, 0)

    def known(state):
        if rules.slug == "accordion":
            return state._replace(buried=())
        if rules.slug == "aces-up":
            return type(state)(tuple(sorted(state.piles)), tuple(sorted(state.stock)))
        if rules.slug in ("golf", "tripeaks"):
            return type(state)(state[0], state.waste[-1:], tuple(sorted(state.stock)))
        return state

    def worth(state, move):
        if move != "deal" or not hidden:
            return value(known(rules.apply(state, move)))
        coming = list(permutations(state.stock, hidden))
        stocks = ((*cards, *(c for c in state.stock if c not in cards)) for cards in coming)
        dealt = (rules.apply(state._replace(stock=stock), move) for stock in stocks)
        return Fraction(sum(value(known(after)) for after in dealt), len(coming))

    @cache
    def value(state):
        best = int(rules.status(state) == "won")
        for move in rules.legal_moves(state):
            if best < 1 and (move == "deal" or known(rules.apply(state, move)) != state):
                best = max(best, worth(state, move))
        return best

    return worth


def _open_hands(rules, start):
    soloist = start.course.soloist

    def soloist_wins(state):
        if state.course.turn is None:
            return settle(state).stakes[soloist] > 0
        best = any if state.course.turn == soloist else all
        return best(soloist_wins(rules.apply(state, move)) for move in rules.legal_moves(state))

    def worth(state, move):
        return int(soloist_wins(rules.apply(state, move)) == (start.course.turn == soloist))

    return worth


def hints_win(rules, state):
    coach = Coach(rules)
    while rules.legal_moves(state):
        state = rules.apply(state, coach.choose(rules.view(state)).move)
    return rules.status(state) == "won"
