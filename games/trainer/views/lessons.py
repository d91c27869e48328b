"""A game's lesson: a few positions, one sentence each, and the player makes the move."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.boards.catalog import GAMES
from games.boards.training import Exercise
from games.engine.errors import BadInput, Refusal, excerpt
from games.engine.game import Move
from games.engine.notation import split_moves
from games.engine.record import Record
from games.play.addresses import address
from games.trainer.views.tables import PatienceTable, TrainerTable, TrickTable, selection, show
from games.web.decorators import table_view
from games.web.forms import read_choice
from games.web.notices import NO_NOTICE, Notice, carried_notice, is_htmx, refused, see_other


@table_view
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    game, query = GAMES[slug], request.POST if request.method == "POST" else request.GET
    if not (exercises := game.training.lesson):
        raise Http404
    steps = tuple(map(str, range(1, len(exercises) + 1)))
    step = int(read_choice(query, "go" if "go" in query else "step", steps, "1"))
    exercise = exercises[step - 1]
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
        moves, notice = _play(request, slug, exercise, moves)
    here = address("lesson", slug, step=step, moves=",".join(moves))
    if request.method == "POST" and not is_htmx(request):
        return see_other(here, notice)
    is_done = "" in _next_moves(exercise, moves)
    table = replace(_after(slug, exercise, moves), notice=notice, is_playing=not is_done)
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


def _after(slug: str, exercise: Exercise, moves: tuple[Move, ...]) -> TrainerTable:
    table: TrainerTable
    if isinstance(start := exercise.position, Record):
        table = TrickTable.at(start, seat=start.rules.mover(start.state))
    else:
        table = PatienceTable(GAMES[slug].rules(), start)
    for move in moves:
        table = table.after(move)
    return table


def _play(
    request: HttpRequest, slug: str, exercise: Exercise, moves: tuple[Move, ...]
) -> tuple[tuple[Move, ...], Notice]:
    right, table = _next_moves(exercise, moves), _after(slug, exercise, moves)
    try:
        move = table.rules.read_move(table.posted_move(request.POST))
        table.after(move)
    except Refusal as refusal:
        return moves, refused(refusal, GAMES[slug].texts.refusals)
    if move in right:
        return (*moves, move), NO_NOTICE
    return moves, Notice(str(exercise.why_not), "error", "not-the-lesson", advised=right[0])
