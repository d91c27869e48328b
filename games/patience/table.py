"""The patience table: showing it, playing on it, and dealing anew."""

from random import Random, SystemRandom

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from games.boards.catalog import PATIENCE_GAMES
from games.boards.wording.levels import LEVEL_OFFERS, OPEN_LEVEL_OFFERS
from games.engine.errors import Refusal
from games.engine.notation import read_deal_number
from games.patience.board import Board
from games.patience.questions import answer_question, with_hint_kept
from games.play import rounds
from games.play.addresses import address, deal_address
from games.play.dealing import pick_deal
from games.play.revisions import Posted
from games.play.rounds import Link, as_shown
from games.players.sessions.access import player_of
from games.players.sessions.player import Player
from games.players.sessions.preferences import CHOICES
from games.players.sessions.saved_round import SavedRound
from games.searches.kernels import for_hints
from games.searches.pool import pool
from games.web import links
from games.web.decorators import table_view
from games.web.forms import read_choice
from games.web.notices import NO_NOTICE, carried_notice, is_htmx, refused, see_other
from games.web.returning import table_behind


@require_safe
@vary_on_headers("HX-Request")
def table(request: HttpRequest, slug: str) -> HttpResponse:
    player, rules = player_of(request), links.patience_rules(slug, request.GET)
    saved = rounds.running_round(player, slug)
    if saved and ("variant" not in request.GET or saved.round.rules == rules):
        return show(request, player, Link(saved.round.rules, saved.round.deal), saved)
    # Seeded, so that a reload shows the same deal although nothing has been stored.
    latest = next(player.rounds(slug), None)
    dice = Random(f"{player.id} {slug} {latest.id if latest else ''}")
    number, level = pick_deal(rules, player.preferences.level, player, dice)
    return show(request, player, Link(rules, number, level=level))


@table_view
def deal(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    link = links.patience_link(slug, number, request.GET)
    if request.method == "POST":
        return _play(request, link)
    player, round_id = player_of(request), request.GET.get("round")
    return show(request, player, link, link.stored(player, round_id) if round_id else None)


@require_POST
def new_deal(request: HttpRequest, slug: str) -> HttpResponse:
    player, form = player_of(request), request.GET.dict() | request.POST.dict()
    try:
        rules = links.patience_rules(slug, form)
        wanted = read_choice(form, "level", CHOICES["level"], player.preferences.level)
        if typed := str(form.get("number", "")).strip():
            link = Link(rules, read_deal_number(typed))
        else:
            number, level = pick_deal(rules, wanted, player, SystemRandom())
            link = Link(rules, number, level=level)
    except Refusal as refusal:
        notice = refused(refusal)._replace(typed={"number": str(form.get("number", ""))[:24]})
        return see_other(
            table_behind(request, request.POST.get("back", "")) or address("table", slug), notice
        )
    rounds.open_deal(request, link, wanted)
    return see_other(deal_address(rules, link.deal))


def show(
    request: HttpRequest, player: Player, link: Link, saved: SavedRound | None = None
) -> HttpResponse:
    pool.expect(for_hints(link.rules.slug))
    saved = saved or link.opened_by(player)
    notice = carried_notice(request, saved.revision)
    if player.damaged and notice == NO_NOTICE:
        notice = refused(Refusal("damaged"))
    board = Board(player, link, saved, notice)
    if is_htmx(request):
        return render(request, "patience/board.html", {"board": board})
    context = {
        "board": board,
        "game": board.game,
        "levels": LEVEL_OFFERS | ({} if link.rules.hides_cards else OPEN_LEVEL_OFFERS),
        "other_address": board.other_address,
        "picture": deal_address(link.rules, link.deal, link.moves, page="picture"),
        "address": board.address,
        "typed": notice.typed or {},
        "names_deal": request.path != address("table", link.rules.slug),
    }
    return render(request, "patience/table.html", context)


def _play(request: HttpRequest, link: Link) -> HttpResponse:
    form, played = request.POST, ""
    try:
        posted = Posted.read(form)
        if "move" in form or not ("ask" in form or "select" in form):
            move = form.get("move", "")
            saved, notice, played = rounds.act(request, link, posted, move), NO_NOTICE, move
        elif "ask" in form:
            saved, notice = answer_question(request, link, posted)
        else:
            saved = link.posted_round(player_of(request), posted)
            posted.check(saved.revision)
            notice = with_hint_kept(as_shown(player_of(request), saved), form)
    except Refusal as refusal:
        player = player_of(request)
        saved = link.stored(player, form.get("round", "")) or link.opened_by(player)
        notice = refused(refusal, PATIENCE_GAMES[link.rules.slug].texts.refusals)
    board = Board(player_of(request), link, saved, notice, played)
    if is_htmx(request):
        return render(request, "patience/board.html", {"board": board})
    return see_other(board.address, notice, saved.revision)
