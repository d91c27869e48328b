"""Makes browsers share one session, and parts them again."""

from dataclasses import replace

from django.db import OperationalError, transaction
from django.http import HttpRequest
from django.utils import timezone

from games.engine.errors import Refusal
from games.friends.changes import move_seats
from games.models import Challenge, RecoveryLink
from games.players import records
from games.players.sessions.access import PlayerRow, pointer_to, row_of, update_player
from games.players.sessions.backend import SessionStore
from games.players.sessions.merging import merged
from games.players.sessions.player import Device, Player, player_id
from games.players.statistics.merging import move_results
from games.players.storage.swapping import Change, change_row

MAX_DEVICES = 10


def shared_session_of(row: PlayerRow, device_name: str) -> str:
    """Its key. The player gets a new id, so that a removed browser keeps no access."""
    row.read()
    if row.holder is not row.own:
        return row.holder.lasting_key
    key = SessionStore().lasting_key
    join(key, row, device_name)
    return key


@transaction.atomic
def join(shared_key: str, row: PlayerRow, device_name: str, make_room: bool = False) -> None:
    """Moves all that this browser has into the shared session, and the browsers paired with it."""
    own, shared_id = row.read(), player_id(shared_key)
    if own.id == shared_id:
        return
    devices = own.devices or (Device(row.own.lasting_key, device_name, str(timezone.localdate())),)
    # A move that comes meanwhile either gets in first and fails this, or finds the pointer.
    if not row.holder.swap(pointer_to(shared_key)):
        raise OperationalError("The session changed while it was being paired.")
    if row.holder is not row.own:
        for device in devices:
            session = row.own if device.key == row.own.session_key else SessionStore(device.key)
            if session.get("shared"):
                session.swap(pointer_to(shared_key))

    def add(shared: Player) -> Change[Player, None]:
        # Whoever recovers may have no device left from which to remove the old ones.
        both = shared.devices + devices
        if len(both) > MAX_DEVICES and not make_room:
            raise Refusal("too-many-devices", limit=MAX_DEVICES)
        return Change(replace(merged(shared, own).player, devices=both[-MAX_DEVICES:]), None)

    change_row(PlayerRow(SessionStore(shared_key)), add)
    if row.holder is not row.own:
        if not RecoveryLink.objects.filter(session=shared_key).exists():
            RecoveryLink.objects.filter(session=row.holder.lasting_key).update(session=shared_key)
        row.holder.delete()
    move_results(own.id, shared_id)
    records.move(own.id, shared_id)
    move_seats(own.id, shared_id)
    Challenge.objects.filter(player=own.id).update(player=shared_id)


def remove(request: HttpRequest, device_id: str) -> None:
    """That browser keeps nothing, and begins anew."""

    def without(player: Player) -> Player:
        kept = (one for one in player.devices if player_id(one.key) != device_id)
        return replace(player, devices=tuple(kept))

    row = row_of(request)
    devices = row.read().devices
    if len(devices) > 1:
        update_player(request, without)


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
