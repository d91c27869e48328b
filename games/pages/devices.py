"""The page of a player's devices."""

from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from games.engine.errors import Refusal
from games.play.addresses import address
from games.players.devices import pairing, recovery, sharing
from games.players.sessions.access import player_of, row_of
from games.players.sessions.player import player_id
from games.web.links import read_choice
from games.web.notices import NO_NOTICE, Notice, carried_notice, is_htmx, refused, see_other
from games.web.qr_codes import qr_code

_STEPS = ("offer", "take", "confirm", "cancel", "remove", "link", "unlink")


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def devices(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        context = _context(request)
        if is_htmx(request):
            has_moved_on = context["state"] != request.GET.get("state")
            return HttpResponse(
                status=204, headers={"HX-Redirect": request.path} if has_moved_on else {}
            )
        return render(request, "pages/devices/devices.html", context)
    step = read_choice(request.POST, "do", _STEPS, "")
    try:
        if step == "link":
            # Shown once, and never in an address that a browser would remember.
            link = request.build_absolute_uri(address("recover", recovery.create(request)))
            return render(request, "pages/devices/devices.html", _context(request) | {"link": link})
        notice = _carry_out(request, step)
    except Refusal as refusal:
        notice = refused(refusal)._replace(selected=request.POST.get("code", "")[:20])
    return see_other(address("devices"), notice)


@require_http_methods(["GET", "HEAD", "POST"])
def recover(request: HttpRequest, secret: str) -> HttpResponse:
    """Opening the link changes nothing: a chat app's preview opens it too."""
    if request.method != "POST":
        return render(request, "pages/devices/recover.html")
    recovery.use(request, secret)
    return see_other(address("devices"), Notice(_("Your rounds, tables and statistics are back.")))


def _carry_out(request: HttpRequest, step: str) -> Notice:
    form = request.POST
    match step:
        case "offer":
            pairing.offer(request)
        case "take":
            pairing.take(request, form.get("code", ""))
        case "confirm" if pairing.confirm(request, form.get("number", "")):
            return Notice(_("Both devices now have the same rounds, tables and statistics."))
        case "cancel":
            pairing.cancel(request)
        case "remove":
            sharing.remove(request, form.get("device", ""))
            return Notice(_("That device has been removed, and begins anew."))
        case "unlink":
            recovery.withdraw(request)
            return Notice(_("The recovery link no longer works."))
    return NO_NOTICE


def _context(request: HttpRequest) -> dict[str, Any]:
    own_key, current = row_of(request).own.lasting_key, pairing.current(request)
    notice = carried_notice(request)
    context: dict[str, Any] = {
        "notice": notice,
        "typed_code": notice.selected or request.GET.get("code", "")[:20],
        "devices": [
            (player_id(one.key), one.name, date.fromisoformat(one.added), one.key == own_key)
            for one in player_of(request).devices
        ],
        "has_recovery_link": recovery.exists(request),
        "minutes": pairing.MINUTES,
        "state": "none",
    }
    if current is None:
        return context
    if not current.taken_by:
        link = request.build_absolute_uri(address("devices", code=current.code))
        code = f"{current.code[:4]} {current.code[4:]}"
        return context | {"state": "offered", "code": code, "qr_code": qr_code(link)}
    offers = pairing.is_offerer(request, current)
    has_confirmed = current.offer_confirmed if offers else current.taking_confirmed
    return context | {
        "state": "confirmed" if has_confirmed else "taken",
        "number": pairing.check_number(current),
        "other_device": current.taken_on if offers else current.offered_on,
    }
