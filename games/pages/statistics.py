"""A player's statistics, and taking them along or away."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from django import forms
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.boards.catalog import GAMES, TRICK_GAMES, rules_of
from games.boards.game import Game
from games.boards.wording.imports import what_arrived
from games.boards.wording.levels import LEVEL_NAMES
from games.challenges.listing import sent_by
from games.daily import progress
from games.engine.errors import BadInput
from games.engine.game import AnyRules
from games.models import Result
from games.play.addresses import address, deal_address
from games.players import transfer
from games.players.devices import recovery
from games.players.erasing import delete_everything
from games.players.importing import import_backup
from games.players.sessions.access import player_of, row_of
from games.players.sessions.player import device_id
from games.players.statistics import summary
from games.trainer.progress import Progress, trained_games
from games.web.notices import Notice, carried_notice, refused, see_other

_RECENT = 20
_SUMMED_AT_ONCE = 100
"""The figures of a game with more rounds are worked out only when its fold is opened."""


class ImportForm(forms.Form):
    file = forms.FileField(allow_empty_file=True)


class DeleteForm(forms.Form):
    sure = forms.BooleanField()


class Recent(NamedTuple):
    game: Game[AnyRules]
    result: Result
    address: str
    review_address: str


@dataclass
class Shelf:
    """One game's fold."""

    game: Game[AnyRules]
    progress: Progress
    tries: Counter[str]

    @property
    def rounds(self) -> int:
        return self.tries.total()

    @property
    def is_long(self) -> bool:
        return self.rounds > _SUMMED_AT_ONCE

    def tallies(self) -> list[tuple[summary.Tally, str, str]]:
        found = summary.tallies(self.progress.player.id, self.game)
        return [(tally, _ways(tally), _levels(tally)) for tally in found]


@require_safe
def statistics(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    totals, trained = summary.totals(player.id), trained_games(player)
    results = Result.objects.filter(player=player.id).exclude(deal=Result.NO_NUMBER)
    # The number of an unfinished hand would give its cards away.
    shown = results.exclude(game__in=TRICK_GAMES, outcome=Result.OPEN).order_by("-started")
    context = {
        "rounds": sum(tries.total() for tries in totals.values()),
        "wins": sum(tries[Result.WON] for tries in totals.values()),
        "streak": progress.streak(player.id),
        "shelves": [
            Shelf(game, Progress(player, game), totals[slug])
            for slug, game in GAMES.items()
            if slug in totals or slug in trained
        ],
        "opened": request.GET.get("game"),
        "recent": [_recent(result) for result in shown[:_RECENT]],
        "near_miss": summary.NEAR_MISS,
        "challenges": sent_by(player.id),
        "own_device": device_id(row_of(request).key),
        "has_recovery_link": recovery.links_of(request).exists(),
        "notice": carried_notice(request),
    }
    return render(request, "pages/player/statistics.html", context)


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    name = f"kartentisch-{timezone.localdate().isoformat()}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    content = transfer.export(player_of(request))
    return HttpResponse(content, content_type="application/json", headers=headers)


@require_POST
def import_file(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES)
    try:
        if not form.is_valid():
            raise BadInput("file-missing")
        content = form.cleaned_data["file"].read(transfer.MAX_FILE_BYTES + 1)
        session, news = import_backup(request, content)
    except (BadInput, Error) as error:
        notice = refused(error if isinstance(error, BadInput) else BadInput("file-not-stored"))
        notice = notice._replace(text=f"{notice.text} " + _("Nothing was imported."))
    else:
        results, others = news.pop("results"), sum(news.values())
        arrived = what_arrived(results, session.rounds, session.settings, session.dropped, others)
        notice = Notice(arrived)
    return see_other(address("statistics"), notice)


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    if not DeleteForm(request.POST).is_valid():
        return see_other(address("statistics"), refused(BadInput("not-confirmed")))
    delete_everything(request)
    response = see_other(address("statistics"), Notice(_("Everything has been deleted.")))
    response.headers["Clear-Site-Data"] = '"storage"'
    return response


def _recent(result: Result) -> Recent:
    rules = rules_of(result.game, result.variant, result.seats)
    moves, seat = tuple(result.moves.split()), result.seat
    review = deal_address(rules, result.deal, moves, page="review", seat=seat) if moves else ""
    return Recent(GAMES[result.game], result, deal_address(rules, result.deal, seat=seat), review)


def _ways(tally: summary.Tally) -> str:
    words = {
        "alone": _("%(count)s on your own"),
        "later": _("%(count)s at a later try"),
        "undo": _("%(count)s with undo"),
        "help": _("%(count)s with help"),
    }
    return ", ".join(words[way] % {"count": tally.wins[way]} for way in words if tally.wins[way])


def _levels(tally: summary.Tally) -> str:
    words, played = _("%(won)s of %(played)s (%(level)s)"), tally.played_by_level
    return ", ".join(
        words % {"level": name, "won": tally.won_by_level[level], "played": played[level]}
        for level, name in LEVEL_NAMES.items()
        if played[level]
    )
