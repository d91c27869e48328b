"""The short code by which one browser finds another. Both then have to confirm."""

import re
import secrets
import unicodedata
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.engine.errors import Refusal
from games.models import Pairing
from games.players import rates
from games.players.devices import sharing
from games.players.devices.sharing import Side
from games.players.sessions.access import row_of

MINUTES = 10
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""Without those that are mistaken for one another."""
_LENGTH = 8


def current(request: HttpRequest) -> Pairing | None:
    return _of_browser(request).filter(expires__gt=timezone.now()).first()


def is_offerer(request: HttpRequest, pairing: Pairing) -> bool:
    return pairing.offered_by == _key(request)


def check_number(pairing: Pairing) -> str:
    """Both browsers show it, so that nobody confirms a stranger who was quicker with the code."""
    digest = salted_hmac("pairing", pairing.code + pairing.taken_by, algorithm="sha256")
    return f"{int(digest.hexdigest(), 16) % 10_000:04}"


def offer(request: HttpRequest) -> None:
    rates.spend(request, rates.PAIRINGS)
    cancel(request)
    Pairing.objects.create(
        code="".join(secrets.choice(_LETTERS) for _ in range(_LENGTH)),
        expires=timezone.now() + timedelta(minutes=MINUTES),
        offered_by=_key(request),
        offered_on=sharing.name_of(request),
    )


def take(request: HttpRequest, typed: str) -> None:
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    if not re.fullmatch(f"[{_LETTERS}]{{{_LENGTH}}}", code):
        raise Refusal("bad-code", limit=_LENGTH)
    rates.spend(request, rates.PAIRINGS)
    open_codes = Pairing.objects.filter(code=code, taken_by="", expires__gt=timezone.now())
    if open_codes.filter(offered_by=_key(request)).exists():
        raise Refusal("own-code")
    if not open_codes.update(taken_by=_key(request), taken_on=sharing.name_of(request)):
        raise Refusal("no-code", limit=MINUTES)
    _of_browser(request).exclude(code=code).delete()


@transaction.atomic
def confirm(request: HttpRequest, number: str) -> bool:
    """Returns whether the other browser had confirmed already, so that the two are now one."""
    pairing = _of_browser(request).select_for_update().filter(expires__gt=timezone.now()).first()
    if pairing is None or not pairing.taken_by or number != check_number(pairing):
        raise Refusal("pairing-over")
    setattr(
        pairing, "offer_confirmed" if is_offerer(request, pairing) else "taking_confirmed", True
    )
    if not (pairing.offer_confirmed and pairing.taking_confirmed):
        pairing.save()
        return False
    browsers = (pairing.offered_by, pairing.offered_on), (pairing.taken_by, pairing.taken_on)
    sharing.join(lambda: (Side.of_browser(*browsers[0]), Side.of_browser(*browsers[1])))
    pairing.delete()
    return True


def cancel(request: HttpRequest) -> None:
    _of_browser(request).delete()


def _key(request: HttpRequest) -> str:
    row = row_of(request)
    row.read()  # A browser that has been removed gets another key by this.
    return row.key


def _of_browser(request: HttpRequest) -> QuerySet[Pairing]:
    return Pairing.objects.filter(Q(offered_by=_key(request)) | Q(taken_by=_key(request)))
