"""The deal of the day, and the calendar of earlier ones."""

import re
from datetime import date, timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games.boards.catalog import PATIENCE_GAMES
from games.daily import progress
from games.engine.errors import BadInput, excerpt
from games.measured.daily import FIRST_DAY, daily_deal
from games.measured.levels import DAILY
from games.patience.table import show
from games.play.rounds import Link
from games.players.sessions.access import player_of


@require_safe
@vary_on_headers("HX-Request")
def daily(request: HttpRequest, slug: str, day: str = "") -> HttpResponse:
    if not PATIENCE_GAMES[slug].is_measured:
        raise Http404
    deal = daily_deal(slug, _read_day(day, day) if day else timezone.localdate())
    return show(request, player_of(request), Link(PATIENCE_GAMES[slug].rules(), deal, level=DAILY))


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    today, me = timezone.localdate(), player_of(request).id
    typed_month, typed_day = request.GET.get("month", ""), request.GET.get("day", "")
    day = _read_day(f"{typed_month}-01", typed_month) if typed_month else today
    day = _read_day(typed_day, typed_day) if typed_day else day
    month = day.replace(day=1)
    before, after = month - timedelta(days=1), (month + timedelta(days=31)).replace(day=1)
    context = {
        "month": month,
        "day": day,
        "dailies": progress.dailies(me, [day])[day],
        "weeks": progress.month(me, month, today),
        "streak": progress.streak(me, today),
        "before": before if before >= FIRST_DAY else None,
        "after": after if after <= today else None,
    }
    return render(request, "daily/archive.html", context)


def _read_day(text: str, typed: str) -> date:
    try:
        day = date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    except ValueError:
        day = None
    if day is None or not FIRST_DAY <= day <= timezone.localdate():
        raise BadInput("no-daily-deal", text=excerpt(typed))
    return day
