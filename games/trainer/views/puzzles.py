"""The addresses of the puzzles, and a try at one."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.boards.catalog import GAMES
from games.engine.errors import BadInput, BadLine, Refusal, excerpt
from games.engine.notation import MAX_MOVES, split_moves
from games.measured import puzzles
from games.play.addresses import address
from games.players.sessions.access import player_of
from games.trainer import library, tries
from games.trainer.views.puzzle_page import Page, page_of
from games.trainer.views.tables import selection, show, table_for
from games.web.decorators import page_with_form, table_view
from games.web.forms import read_choice, read_number
from games.web.notices import NO_NOTICE, Notice, carried_notice, is_htmx, refused, see_other
from games.web.pictures import picture_of


@page_with_form
def next_puzzle(request: HttpRequest, slug: str) -> HttpResponse:
    """A post skips a puzzle for good."""
    if not puzzles.in_use(slug):
        raise Http404
    idea, after = _read_idea(slug, request.GET), request.GET.get("after", "")[:6]
    player = player_of(request)
    number = tries.Standing(player.id, slug).next_puzzle(
        idea, _read_number(slug, after) if after else 0, player.puzzles.get(slug, 0)
    )
    if request.method == "POST":
        tries.keep_open(request, slug, number)
    return see_other(address("puzzle", slug, number, idea=idea))


@require_safe
def daily_puzzle(request: HttpRequest) -> HttpResponse:
    return see_other(tries.puzzle_of(timezone.localdate()).address)


@table_view
def puzzle(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    attempt = library.try_at(slug, _read_number(slug, number))
    query = request.POST if request.method == "POST" else request.GET
    for place, move in enumerate(split_moves(query.get("moves", ""))[:MAX_MOVES], 1):
        try:
            attempt = attempt.play(move)
        except Refusal as cause:
            raise BadLine(place, move, cause) from None
    standing = tries.Standing(player_of(request).id, slug)
    page = _showing(
        page_of(attempt, standing, _read_idea(slug, request.GET)), query.get("show", "")
    )
    seen = None
    if request.method == "POST":
        seen = len(attempt.record.moves) if "move" in query and not attempt.is_over else None
        page, notice = _play(request, page)
        if not is_htmx(request):
            return see_other(page.address, notice)
    else:
        notice = carried_notice(request)
        # The address of somebody else's try must neither spoil the puzzle nor solve it.
        is_foreign = page.is_over or query.get("by") != page.mark
        if is_foreign and attempt.puzzle.id not in standing.tries:
            page = page_of(attempt.start, standing, page.idea)
    context = {
        "page": page,
        "kind": "puzzle",
        "title": _("Puzzle %(number)s") % {"number": attempt.puzzle.id},
        "action": address("puzzle", slug, attempt.puzzle.id, idea=page.idea),
        "picture": address("puzzle-picture", slug, attempt.puzzle.id),
    }
    return show(request, "trainer/puzzle.html", page.table(notice, seen), page.address, context)


@require_safe
def picture(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    record = library.try_at(slug, _read_number(slug, number)).record
    view = record.rules.view(record.state, record.rules.mover(record.state))
    return picture_of(GAMES[slug].pictured(record.rules, view, fanned=True))


def _play(request: HttpRequest, page: Page) -> tuple[Page, Notice]:
    form, notice, is_new = request.POST, NO_NOTICE, False
    try:
        if "again" in form:
            page = page_of(page.start, page.standing, page.idea)
        elif "select" in form:
            notice = selection(request)
        elif "show" not in form:
            attempt = page.attempt.play(table_for(page.rules).posted_move(form))
            page, is_new = replace(page, attempt=attempt), True
    except Refusal as refusal:
        notice = refused(refusal, page.game.texts.refusals)
    gives_up = "show" in form and not page.attempt.is_over
    if page.is_over and (is_new or gives_up or page.puzzle.id not in page.standing.tries):
        tries.note(request, page.game.slug, page.puzzle.id, page.is_solved)
        page = replace(page, standing=replace(page.standing))
    elif is_new:
        tries.keep_open(request, page.game.slug, page.puzzle.id)
    return page, notice


def _showing(page: Page, text: str) -> Page:
    name, _dash, place = text.partition("-")
    if not text:
        return page
    if name in ("solution", "ending") and place.isascii() and place.isdigit():
        at = int(place[:3])
        return replace(page, solution_at=at) if name == "solution" else replace(page, ending_at=at)
    raise BadInput("unknown-choice", text=excerpt(text), choices=["solution-0", "ending-0"])


def _read_number(slug: str, text: str) -> int:
    if not (count := len(puzzles.entries(slug))):
        raise Http404
    return read_number(text, range(1, count + 1), "no-puzzle")


def _read_idea(slug: str, query: QueryDict) -> str:
    if not query.get("idea"):
        return ""
    known = sorted({name for entry in puzzles.in_use(slug) for name in entry.ideas})
    return read_choice(query, "idea", known, "")
