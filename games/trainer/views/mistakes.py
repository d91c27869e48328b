"""A move from a review, to be played again: the player looks for a better one first."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.boards.catalog import GAMES
from games.engine.errors import Refusal
from games.engine.record import AnyRecord
from games.play import coaching
from games.play.addresses import deal_address
from games.players.sessions.access import player_of
from games.trainer.views.tables import selection, show, table_for
from games.web import links
from games.web.decorators import table_view
from games.web.forms import read_number
from games.web.notices import Notice, carried_notice, is_htmx, refused, see_other


@table_view
def second_try(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    query, whole = request.GET, links.read_record(slug, number, request.GET)
    rules, deal = whole.rules, whole.number
    if not whole.moves:
        raise Refusal("no-move")
    place = read_number(query.get("at", "0"), range(len(whole.moves)), "bad-place")
    record, played = whole.until(place), whole.moves[place]
    seat = rules.mover(record.state)
    kept: dict[str, Any] = {"at": place, "verdicts": query.get("verdicts", "")}
    kept["hide"] = query.get("hide") == "1" and 1
    review = deal_address(rules, deal, whole.moves, page="review", seat=seat, **kept)
    if coaching.would_be_spoilt(player_of(request), whole):
        return see_other(review)
    here = deal_address(rules, deal, whole.moves, page="second-try", **kept)
    if request.method != "POST":
        notice = carried_notice(request)
    else:
        notice = selection(request) if "select" in request.POST else _judge(request, whole, place)
        if not is_htmx(request):
            return see_other(here, notice)
    if found := (notice.typed or {}).get("found"):
        record = record.play(found)
    table = table_for(rules).at(record, notice=notice, is_playing=not found, seat=seat)
    context = {
        "title": _("Find the better move"),
        "action": here,
        "number": place + 1,
        "played": GAMES[slug].layout.describe(played),
        "was_right": found == played,
        "review": review,
        "onward": "" if table.is_lost else deal_address(rules, deal, record.moves, seat=seat),
    }
    return show(request, "trainer/second_try.html", table, here, context)


def _judge(request: HttpRequest, whole: AnyRecord, place: int) -> Notice:
    record = whole.until(place)
    table = table_for(record.rules).at(record)
    try:
        move = None
        if "ask" not in request.POST:
            move = record.play(table.posted_move(request.POST)).moves[-1]
        advised, reason, is_good = table.judge(request, record, move)
    except Refusal as refusal:
        return refused(refusal, GAMES[record.rules.slug].texts.refusals)
    if move is None:
        return Notice(reason, "hint", advised=advised)
    if is_good and (move != whole.moves[place] or move == advised):
        words = reason if move == advised else _("That is as good as the coach’s own move.")
        return Notice(words, typed={"found": move})
    if move == whole.moves[place]:
        return Notice(_("That is the move of the round. Look for another."), "error", "no-better")
    if is_good is None:
        return Notice(_("The solver ran out of time, so the question stays open."), "unknown")
    return Notice(_("That gives too much away as well. Try another move."), "error", "no-better")
