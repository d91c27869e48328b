"""Answers a player's questions about a patience round.

Each searches first, without writing, and marks the round before it gives the answer away.
"""

from dataclasses import replace

from django.http import HttpRequest

from games.engine.errors import IllegalMove
from games.engine.game import Advice
from games.engine.patience.advising import advise
from games.engine.patience.parts import needed
from games.engine.patience.review import Review, review_round
from games.engine.patience.solving import Solution, solve
from games.engine.record import AnyRecord, Record
from games.play import rates
from games.play.revisions import Posted
from games.play.rounds import Link, annotate
from games.searches import kernels
from games.searches.pool import pool
from games.sessions.access import change_player, player_of
from games.sessions.player import Player
from games.sessions.rounds import HINTED, PEEKED, SavedRound
from games.storage.swapping import Change

SOLVER_SECONDS = 3


def ask_advisor(request: HttpRequest, link: Link, posted: Posted) -> tuple[SavedRound, Advice]:
    needed(link.rules.parts.advisor)
    view = link.rules.view(_position(request, link, posted).state)
    advice = pool.run(advise, link.rules, view, needs=[kernels.advisor_of(link.rules.slug)])
    return annotate(request, link, posted, lambda saved: saved.marked(HINTED)), advice


def ask_solver(
    request: HttpRequest, link: Link, posted: Posted, *, show_line: bool
) -> tuple[SavedRound, Solution]:
    needed(link.rules.parts.solver)
    record = _position(request, link, posted)
    solution = pool.run(
        solve, record, SOLVER_SECONDS, needs=[kernels.solver_of(link.rules.slug)], long=True
    )

    def note(saved: SavedRound) -> SavedRound:
        if show_line and solution.moves:
            saved = replace(saved, solution=record.moves + solution.moves)
        return saved if solution.verdict == "unknown" else saved.marked(PEEKED)

    return annotate(request, link, posted, note), solution


def hide_solution(request: HttpRequest, link: Link, posted: Posted) -> SavedRound:
    return annotate(request, link, posted, lambda saved: replace(saved, solution=()))


def review(request: HttpRequest, link: Link) -> Review:
    """A review tells what the solver knows, so it marks a round of that deal that is not won."""
    needed(link.rules.parts.solver and link.rules.parts.advisor)
    rates.spend(request, rates.SEARCHES)
    both = kernels.advisor_of(link.rules.slug), kernels.solver_of(link.rules.slug)
    verdicts = pool.run(
        review_round, Record(link.rules, link.deal, link.moves), needs=both, long=True
    )

    def unwon(player: Player) -> SavedRound | None:
        saved = link.stored(player)
        return saved if saved and saved.round.record.status != "won" else None

    def change(player: Player) -> Change[Player, None]:
        saved = unwon(player)
        return Change(player.with_round_in_place(saved.marked(PEEKED)) if saved else player, None)

    if unwon(player_of(request)):
        change_player(request, change)
    return verdicts


def _position(request: HttpRequest, link: Link, posted: Posted) -> AnyRecord:
    saved = link.posted_round(player_of(request), posted)
    posted.check(saved.revision)
    if saved.round.record.status != "playing":
        raise IllegalMove("round-over")
    rates.spend(request, rates.SEARCHES)
    return saved.round.record
