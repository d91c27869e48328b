"""Opening a table of friends, and its page."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from games.boards.catalog import TRICK_GAMES
from games.engine.errors import BadInput, Refusal
from games.friends import changes, store
from games.friends.polls import no_news
from games.friends.table import MAX_MEMBERS
from games.friends.talk import PHRASES
from games.friends.views.board import FriendsView
from games.friends.views.posts import carry_out
from games.play.addresses import address
from games.play.match_choice import MatchChoice
from games.players.sessions.access import player_of
from games.searches.kernels import TRICKS
from games.searches.pool import pool
from games.web import links
from games.web.decorators import table_view
from games.web.names import MAX_NAME_LENGTH
from games.web.notices import Notice, carried_notice, is_htmx, refused, see_other
from games.web.qr_codes import qr_code
from games.web.returning import table_behind


@require_POST
def open_table(request: HttpRequest, slug: str) -> HttpResponse:
    suggested = {"variant": "redeal", "seats": str(TRICK_GAMES[slug].texts.suggested_seats)}
    try:
        choice = MatchChoice(links.trick_rules(slug, suggested | request.POST.dict()))
        token = changes.open_table(request, choice, request.POST.get("name", ""))
    except BadInput as refusal:
        return see_other(
            table_behind(request, request.POST.get("back", "")) or address("table", slug),
            _with_typed_name(request, refused(refusal)),
        )
    return see_other(address("friends", token))


@table_view
def table(request: HttpRequest, token: str) -> HttpResponse:
    pool.expect(TRICKS)
    visit = changes.Visit(request, token)
    if request.method == "POST":
        try:
            stored, notice = carry_out(visit), Notice(selected=request.POST.get("select", "")[:2])
        except Refusal as refusal:
            stored = store.read(token)
            notice = refused(refusal, TRICK_GAMES[stored.table.choice.rules.slug].texts.refusals)
            notice = _with_typed_name(request, notice)
        if not is_htmx(request):
            return see_other(address("friends", token), notice, stored.table.revision)
    else:
        stored = visit.look()
        notice = carried_notice(request, stored.table.revision)
    muted = player_of(request).preferences.muted
    view = FriendsView(token, stored, visit.id, visit.now, notice, _shown(request), muted)
    if not is_htmx(request):
        link = request.build_absolute_uri(view.address)
        context = _context(view) | {"link": link, "qr_code": qr_code(link)}
        return render(request, "friends/table.html", context)
    if request.method != "POST" and request.GET.get("since") == str(stored.news):
        response = no_news()
        response.headers["X-News"] = view.news
        return response
    context = _context(view)
    return render(request, context["board_template"], context)


def _with_typed_name(request: HttpRequest, notice: Notice) -> Notice:
    """A refused name comes back in its field."""
    typed = filter(str.isprintable, request.POST.get("name", "")[: 3 * MAX_NAME_LENGTH])
    return notice._replace(typed={"name": "".join(typed)})


def _shown(request: HttpRequest) -> tuple[int, int] | None:
    said = re.fullmatch(r"([0-9]{1,9})\.([0-9]{1,3})", request.GET.get("seen", ""))
    return (int(said[1]), int(said[2])) if said else None


def _context(view: FriendsView) -> dict[str, Any]:
    return {
        "friends": view,
        "game": view.game,
        "board": view.board,
        "board_template": "friends/board.html" if view.board else "friends/lobby_board.html",
        "notice": view.notice,
        "round_id": view.round_id,
        "revision": view.table.revision,
        "action": view.action,
        "address": view.address,
        "other_address": view.other_address,
        "start": lambda: view.start,
        "limit": MAX_MEMBERS,
        "phrases": tuple(PHRASES.items()),
    }
