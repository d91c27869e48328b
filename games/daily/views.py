"""The deal of the day, and the calendar of earlier ones."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from django import forms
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
from games.web.forms import cleaned
from games.web.links import read_moves


class DayField(forms.DateField):
    """A day that has deals."""

    def __init__(self, form: str = "%Y-%m-%d") -> None:
        super().__init__(required=False, input_formats=[form])

    def clean(self, value: Any) -> date | None:
        with suppress(forms.ValidationError):
            day: date | None = super().clean(value)
            if day is None or FIRST_DAY <= day <= timezone.localdate():
                return day
        raise BadInput("no-daily-deal", text=excerpt(value))


class CalendarForm(forms.Form):
    day, month = DayField(), DayField("%Y-%m")


@require_safe
@vary_on_headers("HX-Request")
def daily(request: HttpRequest, slug: str, day: str = "") -> HttpResponse:
    if not PATIENCE_GAMES[slug].is_measured:
        raise Http404
    deal = daily_deal(slug, DayField().clean(day) or timezone.localdate())
    player, rules = player_of(request), PATIENCE_GAMES[slug].rules()
    link = Link(rules, deal, read_moves(rules, deal, request.GET), DAILY)
    # Two devices may have brought two rounds. The calendar names the better one.
    own = [] if link.moves else player.rounds(slug, rules.variant, deal)
    won = next((saved for saved in own if saved.round.record.status == "won"), None)
    return show(request, player, link, won)


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    today, me = timezone.localdate(), player_of(request).id
    asked = cleaned(CalendarForm(request.GET))
    day = asked["day"] or asked["month"] or today
    first = day.replace(day=1)
    before, after = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)
    context = {
        "day": day,
        "dailies": progress.dailies(me, day),
        "month": progress.month(me, day),
        "streak": progress.streak(me),
        "before": before if before >= FIRST_DAY else None,
        "after": after if after <= today else None,
    }
    return render(request, "daily/archive.html", context)
