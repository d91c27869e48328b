"""Steps through a patience round, and says where it was lost."""

from dataclasses import replace
from typing import Any

import msgspec
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST
from django.views.decorators.vary import vary_on_headers

from games.boards.catalog import PATIENCE_GAMES
from games.boards.charts import chance_curve
from games.boards.pieces import MOVES, Pointer
from games.engine.errors import BadInput, excerpt
from games.engine.patience.review import Review
from games.engine.record import AnyRecord, Record
from games.patience.findings import Findings, play_address
from games.play import coaching
from games.play.addresses import deal_address, other_language
from games.play.reviews import has_played, note_review
from games.players.sessions.access import player_of
from games.players.storage.counters import TooOften
from games.searches.pool import NoSearch
from games.web import links
from games.web.notices import is_htmx, refused

# With a long round's moves, the address must stay within what servers take.
_LONGEST_TOKEN = 1500


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def review(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    record, player = _record(request, slug, number), player_of(request)
    place = read_place(request.GET.get("at", "0"), len(record.moves))
    context: dict[str, Any] = {"game": PATIENCE_GAMES[slug], "deal": str(record.deal)}
    if "sure" not in request.POST and coaching.would_be_spoilt(player, record):
        context["own_round"] = deal_address(record.rules, record.number)
        response = render(request, "patience/review.html", context)
        if is_htmx(request):
            response.headers["HX-Refresh"] = "true"
        return response
    verdicts = _carried(request, record)
    if request.method == "POST":
        try:
            verdicts = _find(request, record)
        except (NoSearch, TooOften) as refusal:
            context["notice"] = refused(refusal)
    token = _token(record, verdicts) if verdicts else ""
    context |= _step(record, place, token)
    if verdicts:
        marked = [mistake.place for mistake in verdicts.mistakes]
        is_own = has_played(player, record)
        context["findings"] = Findings(record, verdicts, is_own, token).all()
        context["curve"] = chance_curve(verdicts.chances, marked, verdicts.lost_at)
        context["accuracy"] = verdicts.accuracy
        context["marks_next_try"] = is_own and record.status == "lost"
    part = "verdicts" if request.method == "POST" else "replay"
    return render(request, f"patience/{part if is_htmx(request) else 'review'}.html", context)


@require_POST
def outlook(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    """One sentence for the panel of the player's own lost round, if a search is free."""
    record = _record(request, slug, number)
    if record.status == "lost" and has_played(player_of(request), record):
        try:
            known = coaching.look_back(request, record)
        except (NoSearch, TooOften):
            return HttpResponse(status=204)
        if known.first_lost == 0 or known.last_winnable >= 0:
            place = known.last_winnable
            context = {"place": place, "again": play_address(record, max(place, 0))}
            return render(request, "patience/outlook.html", context)
    return HttpResponse(status=204)


def read_place(text: str, moves: int) -> int:
    if text not in map(str, range(moves + 1)):
        raise BadInput("bad-place", text=excerpt(text), limit=moves)
    return int(text)


def _record(request: HttpRequest, slug: str, number: str) -> AnyRecord:
    link = links.patience_link(slug, number, request.GET)
    return Record(link.rules, link.deal, link.moves)


def _find(request: HttpRequest, record: AnyRecord) -> Review:
    verdicts = coaching.review(request, record)
    has_ended = record.status != "playing" and verdicts.accuracy is not None
    if has_ended and has_played(player_of(request), record):
        ideas = [mistake.idea for mistake in verdicts.mistakes]
        note_review(request, record, verdicts.accuracy or 0, ideas)
    return verdicts


def _salt(record: AnyRecord) -> str:
    return f"verdicts-1 {record.rules} {record.deal} {record.moves}"


def _token(record: AnyRecord, verdicts: Review) -> str:
    """No GET starts a search, so the links of a review carry its verdicts."""
    chances = tuple(chance and round(chance, 3) for chance in verdicts.chances)
    fields = msgspec.to_builtins(replace(verdicts, chances=chances))
    token = signing.Signer(salt=_salt(record)).sign_object(fields, compress=True)
    return token if len(token) <= _LONGEST_TOKEN else ""


def _carried(request: HttpRequest, record: AnyRecord) -> Review | None:
    try:
        fields = signing.Signer(salt=_salt(record)).unsign_object(request.GET.get("verdicts", ""))
        return msgspec.convert(fields, Review)
    except (signing.BadSignature, msgspec.ValidationError):
        return None


def _step(whole: AnyRecord, place: int, token: str) -> dict[str, Any]:
    rules, total, record = whole.rules, len(whole.moves), whole.until(place)

    def at(place: int, language: str = "") -> str:
        query: dict[str, Any] = {"at": place, "verdicts": token, "language": language}
        return deal_address(rules, whole.number, whole.moves, page="review", **query)

    layouts = PATIENCE_GAMES[rules.slug].layout
    coming = whole.moves[place] if place < total else ""
    layout = layouts.lay_out(rules, rules.view(record.state), [], Pointer(advised=coming))
    layout.counters.append((MOVES, f"{place}/{total}"))
    places = {"first": 0, "back": max(place - 1, 0), "next": min(place + 1, total), "last": total}
    return {
        "layout": layout,
        "status": record.status,
        "coming": layouts.describe(coming) if coming else "",
        "move_number": place + 1,
        "steps": {name: at(step) for name, step in places.items()},
        "here": at(place),
        "other_address": at(place, other_language()),
        "play_address": play_address(whole, place),
    }
