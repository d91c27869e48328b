"""Steps through a patience round, and says where it was lost."""

from dataclasses import replace
from typing import Any

import msgspec
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.boards.catalog import PATIENCE_GAMES
from games.engine.patience.figures import figures_of
from games.engine.patience.review import Review
from games.engine.patience.rules import AnyPatience
from games.engine.record import AnyRecord, Record
from games.patience.findings import Findings
from games.patience.replay import Replay, play_address
from games.play import coaching
from games.play.addresses import deal_address
from games.play.reviews import has_played, note_review
from games.players.sessions.access import player_of
from games.players.storage.counters import TooOften
from games.searches.pool import NoSearch
from games.web import links
from games.web.decorators import table_view
from games.web.drawing import minus
from games.web.forms import read_number
from games.web.notices import carried_notice, is_htmx, refused, see_other


@table_view
def review(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    record, player = links.read_record(slug, number, request.GET), player_of(request)
    game, places = PATIENCE_GAMES[slug], range(len(record.moves) + 1)
    place = read_number(request.GET["at"], places, "bad-place") if "at" in request.GET else None
    context: dict[str, Any] = {"game": game, "deal": str(record.deal)}
    if game.has_review and "sure" not in request.POST and coaching.would_be_spoilt(player, record):
        context["own_round"] = deal_address(record.rules, record.number)
        response = render(request, "patience/review.html", context)
        if is_htmx(request):
            response.headers["HX-Refresh"] = "true"
        return response
    verdicts, notice = _carried(request, record), carried_notice(request)
    if request.method == "POST":
        try:
            verdicts = _find(request, record)
        except (NoSearch, TooOften) as refusal:
            notice = refused(refusal)
    replay = Replay(record, place)
    if verdicts:
        findings = Findings(record, verdicts, has_played(player, record))
        replay = Replay(record, place, findings, _token(record, verdicts), "hide" in request.GET)
    if request.method == "POST" and not is_htmx(request):
        return see_other(
            replay.address(replay.place) if verdicts else request.get_full_path(), notice
        )
    context |= {"replay": replay, "notice": notice, "other_address": replay.addresses["other"]}
    return render(request, f"patience/{'replay' if is_htmx(request) else 'review'}.html", context)


@require_POST
def outlook(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    """A few words for the panel of the player's own ended round, if a search is free."""
    record = links.read_record(slug, number, request.GET)
    if record.status == "playing" or not has_played(player_of(request), record):
        return HttpResponse(status=204)
    try:
        by_hints, known = coaching.look_back(request, record)
    except (NoSearch, TooOften):
        return HttpResponse(_("The computer is too busy to compare."))
    figures = figures_of(Record(record.rules, record.deal, by_hints.moves))
    scores = [
        f"{score.label}:\N{NO-BREAK SPACE}{minus(value)}"
        for score in PATIENCE_GAMES[slug].scores
        if (value := score.of(figures)) is not None
    ]
    context: dict[str, Any] = {"hints_win": by_hints.status == "won", "scores": scores}
    if known and (known.first_lost == 0 or known.last_winnable >= 0):
        place = known.last_winnable
        context |= {"place": place, "again": play_address(record, max(place, 0))}
    return render(request, "patience/outlook.html", context)


def _find(request: HttpRequest, record: Record[AnyPatience]) -> Review:
    verdicts = coaching.review(request, record)
    has_ended = record.status != "playing" and verdicts.accuracy is not None
    if has_ended and has_played(player_of(request), record):
        ideas = {mistake.place: mistake.idea for mistake in verdicts.mistakes}
        note_review(request, record, verdicts.accuracy or 0, ideas)
    return verdicts


def _salt(record: AnyRecord) -> str:
    return f"verdicts-2 {record.rules} {record.deal} {record.moves}"


def _token(record: AnyRecord, verdicts: Review) -> str:
    """No GET starts a search, so the links of a review carry its verdicts."""
    chances = tuple(chance and round(chance, 3) for chance in verdicts.chances)
    fields = msgspec.to_builtins(replace(verdicts, chances=chances))
    return signing.Signer(salt=_salt(record)).sign_object(fields, compress=True)


def _carried(request: HttpRequest, record: AnyRecord) -> Review | None:
    try:
        fields = signing.Signer(salt=_salt(record)).unsign_object(request.GET.get("verdicts", ""))
        return msgspec.convert(fields, Review)
    except (signing.BadSignature, msgspec.ValidationError):
        return None
