"""Makes one player of two, and takes a browser away again."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from django.db import OperationalError, transaction
from django.http import HttpRequest
from django.utils import timezone

from games.engine.errors import Refusal
from games.models import RecoveryLink, Result
from games.players.parts import parts
from games.players.sessions.access import PlayerRow, change_player, pointer_to, row_of
from games.players.sessions.backend import SessionStore
from games.players.sessions.merging import merged
from games.players.sessions.player import Device, Player
from games.players.storage.swapping import MAX_TRIES, Change

MAX_DEVICES = 10


class Side(NamedTuple):
    """One of two players who are about to become one."""

    session: SessionStore
    player: Player

    @classmethod
    def of_browser(cls, key: str, name: str) -> "Side":
        row = PlayerRow(SessionStore(key))
        player = row.read()
        if row.key != key:
            raise Refusal("removed-meanwhile")
        return cls(row.holder, with_device(player, key, name))


def with_device(player: Player, key: str, name: str) -> Player:
    """A player's first browser is listed only once there can be others."""
    first = Device(key, name, str(timezone.localdate()))
    return replace(player, devices=player.devices or (first,))


def join(read: Callable[[], tuple[Side, Side]], *, make_room: bool = False) -> None:
    """Reads both again for as long as a move gets in between."""
    for _ in range(MAX_TRIES):
        with transaction.atomic():
            if _join(*read(), make_room):
                return
            transaction.set_rollback(True)
    raise OperationalError("The sessions kept changing while they were being paired.")


def _join(first: Side, second: Side, make_room: bool) -> bool:
    if first.player.id == second.player.id:
        return True
    devices = first.player.devices + second.player.devices
    if len(devices) > MAX_DEVICES and not make_room:
        raise Refusal("too-many-devices", limit=MAX_DEVICES)
    both = replace(merged(first.player, second.player).player, devices=devices[-MAX_DEVICES:])
    # The longer history stays where it is.
    kept, moved = sorted(
        (first, second), key=lambda side: -Result.objects.filter(player=side.player.id).count()
    )
    home, former = kept.session.lasting_key, moved.session.lasting_key
    others = [SessionStore(one.key) for one in moved.player.devices if one.key != former]
    pointing = [moved.session, *(one for one in others if not one.is_new)]
    if not (kept.session.swap(both.dump()) and all(one.swap(pointer_to(home)) for one in pointing)):
        return False
    RecoveryLink.objects.filter(session=former).update(session=home)
    for part in parts():
        part.merge(moved.player.id, kept.player.id)
    return True


def remove(request: HttpRequest, device_id: str) -> None:
    """That browser begins anew. It may know the recovery link, so that goes too."""

    def change(player: Player) -> Change[Player, None]:
        kept = tuple(one for one in player.devices if one.id != device_id)
        if not 0 < len(kept) < len(player.devices):
            raise Refusal("no-device")
        links = RecoveryLink.objects.filter(session=row_of(request).holder.lasting_key)
        return Change(replace(player, devices=kept), None, links.delete)

    change_player(request, change)


def name_of(request: HttpRequest) -> str:
    """Enough to tell one's own devices apart."""
    agent = request.headers.get("User-Agent", "")
    systems = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "Windows": "Windows"}
    systems |= {"Macintosh": "Mac", "CrOS": "ChromeOS", "Linux": "Linux"}
    browsers = {"Edg": "Edge", "SamsungBrowser": "Samsung Internet", "Firefox": "Firefox"}
    browsers |= {"FxiOS": "Firefox", "CriOS": "Chrome", "Chrome": "Chrome", "Safari": "Safari"}
    found = (
        next((name for mark, name in kind.items() if mark in agent), "")
        for kind in (systems, browsers)
    )
    return ", ".join(filter(None, found)) or "Browser"
