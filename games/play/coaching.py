"""Answers a player's questions about a patience round.

Each searches first, without writing, and marks the round before it gives the answer away.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from django.http import HttpRequest

from games.engine.errors import IllegalMove
from games.engine.game import Move
from games.engine.notation import MAX_MOVES
from games.engine.patience.advising import Hint, advise
from games.engine.patience.catalog import parts_of
from games.engine.patience.outlook import Outlook, outlook_on
from games.engine.patience.parts import needed
from games.engine.patience.review import Review, judge_move, review_round
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import Solution, solve
from games.engine.record import AnyRecord, Record
from games.play.revisions import Posted
from games.play.rounds import Link, annotate, as_shown
from games.players import rates
from games.players.sessions.access import change_player, player_of, update_player
from games.players.sessions.player import Player
from games.players.sessions.saved_round import HINTED, PEEKED, SavedRound
from games.players.storage.swapping import Change
from games.searches import kernels
from games.searches.pool import pool

T = TypeVar("T")

SOLVER_SECONDS = 3


def ask_advisor(request: HttpRequest, link: Link, posted: Posted) -> tuple[SavedRound, Hint]:
    needed(parts_of(link.rules).advisor)
    view = link.rules.view(_position(request, link, posted).state)
    advice = pool.run(advise, link.rules, view, needs=[kernels.for_hints(link.rules.slug)])
    return annotate(request, link, posted, lambda saved: saved.marked(HINTED)), advice


def ask_solver(
    request: HttpRequest, link: Link, posted: Posted, *, show_line: bool
) -> tuple[SavedRound, Solution]:
    needed(parts_of(link.rules).solver)
    record = _position(request, link, posted)
    solution = pool.run(
        solve, record, SOLVER_SECONDS, needs=[kernels.for_solving(link.rules.slug)], long=True
    )
    if solution.lacks_room:
        raise IllegalMove("too-many-moves", limit=MAX_MOVES)

    def note(saved: SavedRound) -> SavedRound:
        if show_line and solution.moves:
            saved = replace(saved, solution=record.moves + solution.moves)
        return saved if solution.verdict == "unknown" else saved.marked(PEEKED)

    return annotate(request, link, posted, note), solution


def hide_solution(request: HttpRequest, link: Link, posted: Posted) -> SavedRound:
    return annotate(request, link, posted, lambda saved: replace(saved, solution=()))


def show_known(request: HttpRequest, link: Link, posted: Posted, is_on: bool) -> SavedRound:
    def change(player: Player) -> Change[Player, SavedRound]:
        return Change(player.with_preferences(fanned=is_on), link.posted_round(player, posted))

    return change_player(request, change)


def review(request: HttpRequest, record: Record[AnyPatience]) -> Review:
    """A review tells what the solver knows, so it marks the unwon rounds of that deal."""
    verdicts = _go_through(request, review_round, record)
    _mark_unwon(request, record)
    return verdicts


def would_be_spoilt(player: Player, record: AnyRecord) -> bool:
    """Whether a review would mark a round, other than the lost one that it is about."""
    unmarked = _unmarked(player, record)
    is_own = any(one.round.record.moves == record.moves for one in unmarked)
    return any(one.is_running or not is_own for one in unmarked)


def look_back(request: HttpRequest, record: Record[AnyPatience]) -> Outlook:
    """It names no move, and marks nothing."""
    return _go_through(request, outlook_on, record)


def judge(request: HttpRequest, record: AnyRecord, move: Move | None) -> tuple[Hint, bool | None]:
    """The hint at the record's end, and whether the move holds up beside it."""
    rules = record.rules
    needed(parts_of(rules).advisor)
    rates.spend(request, rates.SEARCHES)
    view, needs = rules.view(record.state), [kernels.for_hints(rules.slug)]
    judged = pool.run(judge_move, rules, view, move, needs=needs)
    _mark_unwon(request, record)
    return judged


def _go_through(
    request: HttpRequest, search: Callable[[Record[AnyPatience]], T], record: Record[AnyPatience]
) -> T:
    """Runs a search of a whole round, which needs both solver and advisor."""
    slug, parts = record.rules.slug, parts_of(record.rules)
    needed(parts.solver and parts.advisor)
    rates.spend(request, rates.SEARCHES)
    both = kernels.for_hints(slug), kernels.for_solving(slug)
    return pool.run(search, record, needs=both, long=True)


def _unmarked(player: Player, record: AnyRecord) -> list[SavedRound]:
    rounds = player.rounds(record.rules.slug, record.rules.variant, record.deal)
    return [one for one in rounds if one.round.record.status != "won" and PEEKED not in one.marks]


def _mark_unwon(request: HttpRequest, record: AnyRecord) -> None:
    def marked(player: Player) -> Player:
        for saved in _unmarked(player, record):
            player = player.with_round_in_place(saved.marked(PEEKED))
        return player

    if _unmarked(player_of(request), record):
        update_player(request, marked)


def _position(request: HttpRequest, link: Link, posted: Posted) -> AnyRecord:
    player = player_of(request)
    saved = link.posted_round(player, posted)
    posted.check(saved.revision)
    if saved.round.record.status != "playing":
        raise IllegalMove("round-over")
    if len(saved.round.record.moves) >= MAX_MOVES:
        raise IllegalMove("too-many-moves", limit=MAX_MOVES)
    rates.spend(request, rates.SEARCHES)
    return as_shown(player, saved).round.record
