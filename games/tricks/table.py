"""Solo and Herzblatt against the computer."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.boards.catalog import TRICK_GAMES
from games.boards.tricks.occupants import against_computer
from games.boards.wording.players import STOOD_IN
from games.engine.errors import Refusal
from games.engine.tricks.match import movers
from games.play import matches
from games.play.addresses import address, deal_address, other_language
from games.play.match_choice import MatchChoice
from games.play.matches import match_address
from games.play.revisions import Posted
from games.players.sessions.access import player_of
from games.players.sessions.player import Player
from games.players.sessions.saved_match import MATCH, SavedMatch
from games.searches.kernels import TRICKS
from games.searches.pool import pool
from games.tricks.board import TrickBoard
from games.tricks.forms import (
    StartForm,
    posted_action,
    read_match_choice,
    read_strength,
)
from games.web import links
from games.web.decorators import table_view
from games.web.dropped import made_room_for
from games.web.notices import NO_NOTICE, Notice, carried_notice, is_htmx, refused, see_other


@table_view
def table(request: HttpRequest, slug: str) -> HttpResponse:
    pool.expect(TRICKS)
    notice = NO_NOTICE
    if request.method == "POST":
        try:
            choice = read_match_choice(slug, request.POST)
        except Refusal as refusal:
            notice = refused(refusal)
            if not is_htmx(request):
                return see_other(address("table", slug), notice)
        else:
            return _answer_play(request, matches.begin_match(request, choice))
    if running := matches.running_match(player_of(request), slug):
        return _show(request, running, notice)
    return _lobby(request, slug, notice)


@table_view
def deal(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    pool.expect(TRICKS)
    query, player = request.GET, player_of(request)
    hand, seat = links.read_hand(slug, number, query)
    rules, deal, moves = hand.rules, hand.record.number, hand.record.moves
    stored = None if moves else matches.stored_hand(player, hand)
    if request.method == "POST":
        practice = "practice" in request.POST
        if stored and not (practice or stored.match.settlement):
            return _answer(request, stored, NO_NOTICE)
        strength = read_strength(request.POST)
        return _answer_play(request, matches.begin_hand(request, hand, strength, practice=practice))
    if stored:
        return _show(request, stored)
    context = {
        "board": TrickBoard(hand, 0, against_computer(hand.players)),
        "game": TRICK_GAMES[slug],
        "start": StartForm(MatchChoice(rules, read_strength(query))),
        "number": deal,
        "is_preview": True,
        "start_address": deal_address(rules, deal, moves, seat=seat),
        "share_address": deal_address(rules, deal, seat=seat),
        "picture": deal_address(rules, deal, moves, seat=seat, page="picture"),
    }
    return render(request, "tricks/invitation.html", context)


@table_view
def match(request: HttpRequest, slug: str, match_id: str) -> HttpResponse:
    pool.expect(TRICKS)
    refusals = TRICK_GAMES[slug].texts.refusals
    try:
        if request.method == "POST":
            try:
                return _play(request, slug)
            except Refusal as refusal:
                saved = matches.stored_match(player_of(request), slug, match_id)
                return _answer(request, saved, refused(refusal, refusals))
        return _show(request, matches.stored_match(player_of(request), slug, match_id))
    except Refusal as refusal:
        if is_htmx(request):
            return _lobby(request, slug, refused(refusal, refusals))
        return see_other(address("table", slug), refused(refusal, refusals))


def _play(request: HttpRequest, slug: str) -> HttpResponse:
    form = request.POST
    posted = Posted.read(form)
    if "move" not in form and "ask" in form:
        saved, advice = matches.ask_expert(request, slug, posted)
        reason = TRICK_GAMES[slug].texts.reason_for(advice)
        return _answer(request, saved, Notice(reason, "hint", advised=advice.move))
    if "move" not in form and "select" in form:
        saved = matches.stored_match(player_of(request), slug, posted.round_id)
        return _answer(request, saved, Notice(selected=form.get("select", "")[:2]))
    return _answer_play(request, matches.act(request, slug, posted, posted_action(form)))


def _answer_play(request: HttpRequest, turn: matches.AdvancedMatch) -> HttpResponse:
    notice = Notice(str(STOOD_IN)) if turn.stood_in else NO_NOTICE
    return _answer(request, turn.saved, notice, turn.seen)


def _answer(
    request: HttpRequest, saved: SavedMatch, notice: Notice, seen: int | None = None
) -> HttpResponse:
    if is_htmx(request):
        return render(request, "tricks/computer_board.html", _context(request, saved, notice, seen))
    return see_other(match_address(player_of(request), saved), notice, saved.revision)


def _show(request: HttpRequest, saved: SavedMatch, notice: Notice = NO_NOTICE) -> HttpResponse:
    notice = carried_notice(request, saved.revision) if notice == NO_NOTICE else notice
    if is_htmx(request):
        return _answer(request, saved, notice)
    # Without JavaScript this page is the answer to a move, so it shows what came after it.
    own = [
        at for at, seat in enumerate(movers(saved.match.record)) if seat == saved.match.seat_of(0)
    ]
    ended = saved.match.settlement is not None
    seen = None if notice != NO_NOTICE or ended else own[-1] if own else 0
    return render(request, "tricks/table.html", _context(request, saved, notice, seen))


def _lobby(request: HttpRequest, slug: str, notice: Notice) -> HttpResponse:
    player = player_of(request)
    notice = carried_notice(request) if notice == NO_NOTICE else notice
    context = {
        "game": TRICK_GAMES[slug],
        "start": StartForm(_suggested(request, player, slug)),
        "notice": refused(Refusal("damaged")) if player.damaged else notice,
    }
    return render(request, f"tricks/{'lobby_board' if is_htmx(request) else 'lobby'}.html", context)


def _context(
    request: HttpRequest, saved: SavedMatch, notice: Notice, seen: int | None
) -> dict[str, Any]:
    match, player = saved.match, player_of(request)

    def review_of(index: int) -> str:
        return address("match-review", match.rules.slug, saved.id, index + 1)

    reviews = review_of if saved.kind == MATCH else None
    if notice == NO_NOTICE and not saved.revision:
        notice = Notice(made_room_for(player, saved.id))
    board = TrickBoard(match, 0, against_computer(match.players), notice, seen, reviews)
    context: dict[str, Any] = {
        "board": board,
        "game": board.game,
        "saved": saved,
        "notice": notice,
        "round_id": saved.id,
        "revision": saved.revision,
        "start": StartForm(MatchChoice.of(match, saved.strength)),
        "action": address("match", match.rules.slug, saved.id),
        "address": match_address(player, saved),
        "other_address": match_address(player, saved, other_language()),
    }
    deal, seat = match.record.deal, board.seat or 0
    if isinstance(deal, int) and (saved.kind != MATCH or match.settlement):
        context["number"] = deal
        context["player"] = player
        context["share_address"] = deal_address(match.rules, deal, seat=seat)
        moves = match.record.moves
        context["review_address"] = deal_address(match.rules, deal, moves, page="review", seat=seat)
    if saved.kind != MATCH or not saved.revision:
        others = (one for one in player.matches(match.rules.slug, MATCH) if one.id != saved.id)
        if other := next((one for one in others if one.revision and one.is_running), None):
            context["left_behind"] = match_address(player, other)
    if (
        saved.kind != MATCH
        and (origin := matches.played_in(player, match.rules, deal))
        and origin.kind == MATCH
    ):
        context["left_behind"] = match_address(player, origin)
    return context


def _suggested(request: HttpRequest, player: Player, slug: str) -> MatchChoice:
    """What the player chose last, unless that was the plainest match, which is no choice."""
    game, query = TRICK_GAMES[slug], request.GET.dict()
    if latest := next(player.matches(slug, MATCH), None):
        last = MatchChoice.of(latest.match, latest.strength)
        if last.lively or last.rules.variant != "standard":
            return last
        query = {"seats": str(last.rules.seats), "strength": last.strength} | query
    defaults = {"seats": str(game.texts.suggested_seats), "variant": "redeal", "lively": "on"}
    return read_match_choice(slug, defaults | {"hands": "6"} | query)
