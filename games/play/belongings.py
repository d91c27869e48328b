"""Imports and deletes all that a player has stored."""

from dataclasses import replace
from functools import partial

from django.db import transaction
from django.http import HttpRequest

from games.models import Result
from games.play import rates
from games.sessions.access import Change, change_player, forget_player, player_of
from games.sessions.player import MAX_ROUNDS, Player
from games.sessions.preferences import Preferences
from games.statistics.transfer import merge_results, read_backup


def import_backup(request: HttpRequest, content: bytes) -> int:
    """Adds to what is here and replaces none of it. Returns the number of results in the file."""
    rates.spend(request, rates.IMPORTS)
    backup = read_backup(content)

    def change(player: Player) -> Change[int]:
        new = [saved.dump() for saved in backup.rounds if not player.has_round(saved)]
        own = player.preferences
        merged = replace(
            player,
            round_lines=(*player.round_lines, *new)[:MAX_ROUNDS],
            preferences=Preferences.load(backup.preferences.dump() | own.dump()),
        )
        return Change(
            merged, len(backup.results), partial(merge_results, player.id, backup.results)
        )

    return change_player(request, change)


def delete_everything(request: HttpRequest) -> None:
    with transaction.atomic():
        Result.objects.filter(player=player_of(request).id).delete()
        forget_player(request)
