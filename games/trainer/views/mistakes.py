"""A move from a review, to be played again: the player looks for a better one first."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from games.boards.catalog import GAMES
from games.boards.known_cards import known_cards
from games.boards.wording.hints import hint_words
from games.boards.wording.sentences import sentence
from games.engine.errors import Refusal
from games.engine.notation import read_deal_number
from games.engine.patience.advising import Hint
from games.engine.patience.rules import PatienceRules
from games.engine.record import AnyRecord, Record
from games.engine.tricks.settlement import is_lost
from games.patience.review import read_place
from games.play import coaching
from games.play.addresses import deal_address
from games.players.sessions.access import player_of
from games.trainer.views.tables import TrainerTable, posted_move, selection, show
from games.web import links
from games.web.notices import Notice, carried_notice, is_htmx, refused, see_other
from games.web.packs import in_chosen_pack


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
@in_chosen_pack
def second_try(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    query, deal = request.GET, read_deal_number(number)
    rules = links.any_rules(slug, query)
    whole = Record(rules, deal, links.read_moves(rules, deal, query))
    if not whole.moves:
        raise Refusal("no-move")
    place = read_place(query.get("at", "0"), len(whole.moves) - 1)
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
    known = None
    if isinstance(rules, PatienceRules):
        is_over, known = record.status == "lost", known_cards(rules, rules.view(record.state))
    else:
        is_over = is_lost(record.state.course, seat)
    context = {
        "title": _("Find the better move"),
        "action": here,
        "number": place + 1,
        "played": GAMES[slug].layout.describe(played),
        "was_right": found == played,
        "review": review,
        "known": known,
        "onward": "" if is_over else deal_address(rules, deal, record.moves, seat=seat),
    }
    table = TrainerTable.of(record, notice, is_playing=not found, seat=seat)
    return show(request, "trainer/second_try.html", table, here, context)


def _judge(request: HttpRequest, whole: AnyRecord, place: int) -> Notice:
    record, texts = whole.until(place), GAMES[whole.rules.slug].texts
    try:
        move = None
        if "ask" not in request.POST:
            move = record.play(posted_move(request, record.rules)).moves[-1]
        advice, is_good = coaching.judge(request, record, move)
    except Refusal as refusal:
        return refused(refusal, texts.refusals)
    if isinstance(advice, Hint) and isinstance(rules := record.rules, PatienceRules):
        reason = hint_words(rules, rules.view(record.state), advice)
    else:
        reason = sentence(texts.reasons[advice.reason], advice.details)
    if move is None:
        return Notice(reason, "hint", advised=advice.move)
    if is_good and (move != whole.moves[place] or move == advice.move):
        words = reason if move == advice.move else _("That is as good as the coach’s own move.")
        return Notice(words, typed={"found": move})
    if move == whole.moves[place]:
        return Notice(_("That is the move of the round. Look for another."), "error", "no-better")
    if is_good is None:
        return Notice(_("The solver ran out of time, so the question stays open."), "unknown")
    return Notice(_("That gives too much away as well. Try another move."), "error", "no-better")
