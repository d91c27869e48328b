"""A player's statistics, and taking them along or away."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.boards.catalog import GAMES, PATIENCE_GAMES, TRICK_GAMES
from games.boards.game import Game
from games.boards.wording.imports import what_arrived
from games.boards.wording.levels import LEVEL_NAMES
from games.daily import progress
from games.engine.errors import BadInput
from games.engine.game import AnyRules
from games.models import Result
from games.play.addresses import address, deal_address
from games.players.erasing import delete_everything
from games.players.importing import import_backup
from games.players.sessions.access import player_of
from games.players.statistics import summary, transfer
from games.web.notices import Notice, carried_notice, refused, see_other

_RECENT = 20


class Recent(NamedTuple):
    game: Game[AnyRules]
    result: Result
    address: str
    review_address: str


@require_safe
def statistics(request: HttpRequest) -> HttpResponse:
    player, today = player_of(request), timezone.localdate()
    results = summary.in_order_played(player.id).reverse().exclude(deal=Result.NO_NUMBER)
    # The number of an unfinished hand would give its cards away.
    shown = results.exclude(game__in=TRICK_GAMES, outcome=Result.OPEN)[:_RECENT]
    context = {
        "tallies": [(tally, _ways(tally), _levels(tally)) for tally in summary.tallies(player.id)],
        "recent": [_recent(result) for result in shown],
        "weeks": progress.month(player.id, today, today),
        "near_miss": summary.NEAR_MISS,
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
    upload = request.FILES.get("file")
    try:
        if upload is None:
            raise BadInput("file-missing")
        content = upload.read(transfer.MAX_FILE_BYTES + 1)
        count, training, changes = import_backup(request, content)
    except BadInput as refusal:
        notice = refused(refusal)
        notice = notice._replace(text=f"{notice.text} " + _("Nothing was changed."))
    else:
        arrived = what_arrived(count, changes.rounds, changes.settings, changes.dropped, training)
        notice = Notice(arrived)
    return see_other(address("statistics"), notice)


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    if "sure" not in request.POST:
        return see_other(address("statistics"), refused(BadInput("not-confirmed")))
    delete_everything(request)
    response = see_other(address("statistics"), Notice(_("Everything has been deleted.")))
    response.headers["Clear-Site-Data"] = '"storage"'
    return response


def _recent(result: Result) -> Recent:
    rules: AnyRules
    if result.game in PATIENCE_GAMES:
        rules = PATIENCE_GAMES[result.game].rules(result.variant)
    else:
        rules = TRICK_GAMES[result.game].rules(result.variant, result.seats)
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
