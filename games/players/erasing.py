"""Deletes all that a player has stored, on every device."""

from django.db import transaction
from django.http import HttpRequest

from games.players.parts import parts
from games.players.sessions.access import forget_player, player_of


def delete_everything(request: HttpRequest) -> None:
    player = player_of(request).id
    # First outside a transaction, since a table of friends may have to search for a move.
    _erase_parts(player)
    with transaction.atomic():
        # The session goes first, in the order in which a move locks the two.
        _erase_parts(forget_player(request))


def _erase_parts(player: str) -> None:
    for part in parts():
        part.erase(player)
