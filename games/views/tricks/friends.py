"""Solo and Herzblatt with friends."""

import re
from hashlib import sha256
from typing import Any

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_http_methods, require_POST
from django.views.decorators.vary import vary_on_headers

from games.addresses import address, other_language
from games.catalog import TRICK_GAMES
from games.engine.errors import BadInput, IllegalMove, Refusal
from games.play import friends
from games.play.revisions import Posted
from games.sessions.access import player_of
from games.tables import store
from games.tables.names import MAX_NAME_LENGTH
from games.tables.store import TABLE_LIFETIME, Stored
from games.tables.table import MAX_MEMBERS, Table
from games.views import links
from games.views.notices import NO_NOTICE, Notice, carried_notice, is_htmx, refused, see_other
from games.views.tricks.board import TrickBoard
from games.views.tricks.forms import MatchChoice, posted_move
from games.wording.players import computer_names


@require_POST
def open_table(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        rules = links.trick_rules(slug, request.POST)
        token = friends.open_table(request, rules, request.POST.get("name", ""))
    except BadInput as refusal:
        return see_other(address("table", slug), _with_typed_name(request, refused(refusal)))
    return see_other(address("friends", token))


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def table(request: HttpRequest, token: str) -> HttpResponse:
    if request.method == "POST":
        try:
            stored, notice = _change(request, token)
        except Refusal as refusal:
            stored = store.read(token)
            notice = refused(refusal, TRICK_GAMES[stored.table.rules.slug].texts.refusals)
            notice = _with_typed_name(request, notice)
        if not is_htmx(request):
            return see_other(address("friends", token), notice, stored.table.revision)
    else:
        stored = store.read(token)
        # A poll gets this far without news only when its short cut had lost its connection.
        if is_htmx(request) and request.GET.get("since") == str(stored.version):
            return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
        notice = carried_notice(request, stored.table.revision)
    context = _context(request, token, stored, notice)
    if is_htmx(request):
        return render(request, context["board_template"], context)
    link = request.build_absolute_uri(context["address"])
    code = segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", border=3)
    context |= {"link": link, "qr_code": mark_safe(code), "days": TABLE_LIFETIME.days}
    return render(request, "friends/table.html", context)


def player_names(table: Table) -> list[str]:
    people = [member.name for member in table.members[: table.playing]]
    taken = {name.casefold() for name in people}
    computers = [f"{name} 2" if name.casefold() in taken else name for name in computer_names()]
    return [*people, *computers][: table.match.players if table.match else 0]


def _with_typed_name(request: HttpRequest, notice: Notice) -> Notice:
    """A refused name comes back in its field."""
    typed = filter(str.isprintable, request.POST.get("name", "")[: 3 * MAX_NAME_LENGTH])
    return notice._replace(selected="".join(typed))


def _seen(request: HttpRequest, hand: int, moves: int) -> int | None:
    """The browser says how far it has shown the match: as `hand.moves`."""
    said = re.fullmatch(r"([0-9]{1,3})\.([0-9]{1,3})", request.GET.get("seen", ""))
    if said is None:
        return None
    return min(int(said[2]), moves) if int(said[1]) == hand else 0


def _change(request: HttpRequest, token: str) -> tuple[Stored, Notice]:
    form = request.POST
    if "move" in form or "lay" in form:
        return friends.act(request, token, Posted.read(form), posted_move(form)), NO_NOTICE
    if "ask" in form:
        raise IllegalMove("no-hints")
    if "select" in form:
        return store.read(token), Notice(selected=form.get("select", "")[:2])
    if "chore" in form:
        chore = links.read_choice(form, "chore", friends.CHORES, "")
        return friends.do_chore(request, token, chore), NO_NOTICE
    if "absent" in form:
        return friends.stand_down(request, token, form.get("absent", "")), NO_NOTICE
    if "name" in form:
        return friends.join(request, token, form.get("name", "")), NO_NOTICE
    if "round" in form:
        raise Refusal("no-move")
    slug = store.read(token).table.rules.slug
    choice = MatchChoice.read(slug, form)
    rules = TRICK_GAMES[slug].rules(choice.variant, choice.seats)
    return friends.start(request, token, rules, choice.strength, choice.rounds), NO_NOTICE


def _context(request: HttpRequest, token: str, stored: Stored, notice: Notice) -> dict[str, Any]:
    table, me = stored.table, player_of(request).id
    match, here = table.match, address("friends", token)
    rounds = match.length // match.players if match else 1
    context: dict[str, Any] = {
        "table": table,
        "game": TRICK_GAMES[table.rules.slug],
        "member": table.member(me),
        "is_host": me == table.host and table.member(me) is not None,
        "notice": notice,
        "choice": MatchChoice.of(table.rules, table.strength, rounds),
        "limit": MAX_MEMBERS,
        "round_id": sha256(token.encode()).hexdigest()[:12],
        "revision": table.revision,
        "action": here,
        "address": here,
        "other_address": address("friends", token, language=other_language()),
        "news": address("friends", token, since=str(stored.version)),
        "board_template": "friends/lobby_board.html",
    }
    if match is None or table.member(me) is None:
        return context
    hand, moves = len(match.hands), len(match.record.moves)
    seen = _seen(request, hand, moves)
    context |= {
        "board": TrickBoard(match, table.player_of(me), player_names(table), notice, seen),
        "board_template": "friends/board.html",
        "action": address("friends", token, seen=f"{hand}.{moves}"),
        "news": address("friends", token, since=str(stored.version), seen=f"{hand}.{moves}"),
    }
    if match.settlement:
        context["review_address"] = address("friends-review", token, hand)
    return context
