"""Answers a player's questions about a patience round.

Each searches first, without writing, and marks the round before it gives the answer away.
"""

from dataclasses import replace

from django.http import HttpRequest

from games.engine.errors import IllegalMove
from games.engine.patience.solving import Solution, solve
from games.engine.record import AnyRecord
from games.play import rates
from games.play.revisions import Posted
from games.play.rounds import Link, annotate
from games.searches.pool import pool
from games.sessions.access import player_of
from games.sessions.rounds import PEEKED, SavedRound

SOLVER_SECONDS = 3


def ask_solver(
    request: HttpRequest, link: Link, posted: Posted, *, show_line: bool
) -> tuple[SavedRound, Solution]:
    record = _position(request, link, posted)
    solution = pool.run(solve, record, SOLVER_SECONDS, long=True)

    def note(saved: SavedRound) -> SavedRound:
        if show_line and solution.moves:
            saved = replace(saved, solution=record.moves + solution.moves)
        return saved if solution.verdict == "unknown" else saved.marked(PEEKED)

    return annotate(request, link, posted, note), solution


def hide_solution(request: HttpRequest, link: Link, posted: Posted) -> SavedRound:
    return annotate(request, link, posted, lambda saved: replace(saved, solution=()))


def _position(request: HttpRequest, link: Link, posted: Posted) -> AnyRecord:
    saved = link.posted_round(player_of(request), posted)
    posted.check(saved.revision)
    if saved.round.record.status != "playing":
        raise IllegalMove("round-over")
    rates.spend(request, rates.SEARCHES)
    return saved.round.record
