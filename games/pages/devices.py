"""The page of a player's devices, and that of a recovery link."""

from datetime import date
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.vary import vary_on_headers

from games.engine.errors import Refusal
from games.play.addresses import address
from games.players.devices import pairing, recovery, sharing
from games.players.sessions.access import player_of, row_of
from games.players.sessions.player import device_id
from games.web.decorators import page_with_form
from games.web.forms import Choice, cleaned
from games.web.notices import NO_NOTICE, Notice, carried_notice, is_htmx, refused, see_other
from games.web.qr_codes import qr_code

_PAIRED = gettext_lazy("Both devices now have the same rounds, tables and statistics.")


class StepForm(forms.Form):
    do = Choice(("offer", "take", "confirm", "cancel", "remove", "link", "unlink"))
    code = forms.CharField(required=False)
    number = forms.CharField(required=False)
    device = forms.CharField(required=False)


@page_with_form
@vary_on_headers("HX-Request")
def devices(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        try:
            return _carry_out(request, **cleaned(StepForm(request.POST)))
        except Refusal as refusal:
            typed = {"code": request.POST.get("code", "")[:20]}
            return see_other(address("devices"), refused(refusal)._replace(typed=typed))
    context = _context(request)
    if not is_htmx(request):
        return render(request, "pages/devices/devices.html", context)
    has_moved_on = context["state"] != request.GET.get("state")
    headers = {"HX-Redirect": request.get_full_path()} if has_moved_on else {}
    return HttpResponse(status=204, headers=headers)


@page_with_form
def recover(request: HttpRequest, secret: str) -> HttpResponse:
    """Opening the link changes nothing: a chat app's preview opens it too."""
    if request.method == "POST":
        recovery.use(request, secret)
        back = Notice(_("Your rounds, tables and statistics are back."))
        return see_other(address("devices"), back)
    is_own = recovery.owner(secret).player.id == player_of(request).id
    link = request.build_absolute_uri(request.path) if is_own else ""
    return render(request, "pages/devices/recover.html", {"link": link})


def _carry_out(request: HttpRequest, do: str, code: str, number: str, device: str) -> HttpResponse:
    words = ""
    match do:
        case "offer":
            pairing.offer(request)
        case "take":
            pairing.take(request, code)
        case "confirm" if pairing.confirm(request, number):
            words = str(_PAIRED)
        case "cancel":
            pairing.cancel(request)
            words = _("Cancelled. Nothing was connected.")
        case "remove":
            is_this = device == device_id(row_of(request).key)
            sharing.remove(request, device)
            words = _("That device has been removed, and begins anew.")
            if is_this:
                words = _("This device is empty now. Everything stays on the others.")
        case "link":
            return see_other(address("recover", recovery.create(request)))
        case "unlink":
            recovery.links_of(request).delete()
            words = _("The recovery link no longer works.")
    return see_other(address("devices"), Notice(words))


def _context(request: HttpRequest) -> dict[str, Any]:
    player, notice = player_of(request), carried_notice(request)
    listed = [
        {"id": one.id, "name": one.name, "added": date.fromisoformat(one.added)}
        for one in player.devices
        if player.is_paired
    ]
    context = _pairing(request) | {
        "typed_code": (notice.typed or request.GET).get("code", "")[:20],
        "devices": listed,
        "own_id": device_id(row_of(request).key),
        "to_remove": next((one for one in listed if one["id"] == request.GET.get("remove")), None),
        "has_recovery_link": recovery.links_of(request).exists(),
        "minutes": pairing.MINUTES,
    }
    if notice == NO_NOTICE and "remove" in request.GET and not context["to_remove"]:
        notice = refused(Refusal("no-device"))
    # The page of a pairing says in its address whom it was waiting for.
    if notice == NO_NOTICE and "state" in request.GET and context["state"] == "none":
        is_paired = any(one.id == request.GET.get("other") for one in player.devices)
        notice = Notice(str(_PAIRED)) if is_paired else refused(Refusal("pairing-over"))
    news = address("devices", state=context["state"], other=context.get("other_id"))
    return context | {"notice": notice, "news": news}


def _pairing(request: HttpRequest) -> dict[str, Any]:
    current = pairing.current(request)
    if current is None:
        return {"state": "none"}
    if not current.taken_by:
        link = request.build_absolute_uri(address("devices", code=current.code))
        code = f"{current.code[:4]} {current.code[4:]}"
        return {"state": "offered", "code": code, "qr_code": qr_code(link)}
    offers = pairing.is_offerer(request, current)
    has_confirmed = current.offer_confirmed if offers else current.taking_confirmed
    return {
        "state": "confirmed" if has_confirmed else "taken",
        "number": pairing.check_number(current),
        "other_device": current.taken_on if offers else current.offered_on,
        "other_id": device_id(current.taken_by if offers else current.offered_by),
    }
