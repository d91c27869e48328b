"""A game's lesson: a few positions, one sentence each, and the player makes the move."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from games.boards.catalog import GAMES
from games.boards.training import Exercise
from games.engine.errors import BadInput, Refusal, excerpt
from games.engine.game import AnyRules, Move
from games.engine.notation import split_moves
from games.engine.record import Record
from games.play.addresses import address
from games.trainer.views.tables import PatienceTable, TrickTable, posted_move, selection, show
from games.web.forms import read_choice
from games.web.notices import NO_NOTICE, Notice, carried_notice, is_htmx, refused, see_other
from games.web.packs import in_chosen_pack


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
@in_chosen_pack
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    game, query = GAMES[slug], request.POST if request.method == "POST" else request.GET
    if not (exercises := game.training.lesson):
        raise Http404
    steps = tuple(map(str, range(1, len(exercises) + 1)))
    step = int(read_choice(query, "go" if "go" in query else "step", steps, "1"))
    exercise = exercises[step - 1]
    is_hand = isinstance(exercise.position, Record)
    rules = exercise.position.rules if is_hand else game.rules()
    moves = () if "go" in query else tuple(split_moves(query.get("moves", "")))
    if not _next_moves(exercise, moves):
        raise BadInput("malformed", text=excerpt(query["moves"]))
    if request.method != "POST":
        notice = carried_notice(request)
    elif "select" in query:
        notice = selection(request)
    elif "go" in query:
        notice = NO_NOTICE
    else:
        moves, notice = _play(request, rules, exercise, moves)
    here = address("lesson", slug, step=step, moves=",".join(moves))
    if request.method == "POST" and not is_htmx(request):
        return see_other(here, notice)
    is_done = "" in _next_moves(exercise, moves)
    kind, seat = (
        (TrickTable, rules.mover(exercise.position.state)) if is_hand else (PatienceTable, 0)
    )
    table = kind(rules, _after(rules, exercise, moves), notice, not is_done, seat)
    context = {
        "kind": "lesson",
        "title": _("Lesson"),
        "action": address("lesson", slug),
        "exercise": exercise,
        "step": step,
        "steps": len(exercises),
        "moves": ",".join(moves),
    }
    return show(request, "trainer/lesson.html", table, here, context)


def _next_moves(exercise: Exercise, moves: tuple[Move, ...]) -> list[Move]:
    """An empty one stands for the end of a line."""
    lines = ((*line.split(), "") for line in exercise.lines)
    return [line[len(moves)] for line in lines if line[: len(moves)] == moves]


def _after(rules: AnyRules, exercise: Exercise, moves: tuple[Move, ...]) -> Any:
    position = exercise.position
    for move in moves:
        is_hand = isinstance(position, Record)
        position = position.play(move) if is_hand else rules.apply(position, move)
    return position


def _play(
    request: HttpRequest, rules: AnyRules, exercise: Exercise, moves: tuple[Move, ...]
) -> tuple[tuple[Move, ...], Notice]:
    right = _next_moves(exercise, moves)
    try:
        move = rules.read_move(posted_move(request, rules))
        _after(rules, exercise, (*moves, move))
    except Refusal as refusal:
        return moves, refused(refusal, GAMES[rules.slug].texts.refusals)
    if move in right:
        return (*moves, move), NO_NOTICE
    return moves, Notice(str(exercise.why_not), "error", "not-the-lesson", advised=right[0])
