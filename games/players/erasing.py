"""Deletes all that a player has stored."""

from django.db import transaction
from django.http import HttpRequest

from games.friends.changes import leave_all_tables
from games.models import Challenge, Result
from games.players import records
from games.players.sessions.access import forget_player, player_of


def delete_everything(request: HttpRequest) -> None:
    """The session goes first, in the order in which a move locks the two."""
    player = player_of(request).id
    leave_all_tables(request)
    with transaction.atomic():
        forget_player(request)
        Result.objects.filter(player=player).delete()
        Challenge.objects.filter(player=player).delete()
        records.delete([player])
