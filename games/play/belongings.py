"""Imports and deletes all that a player has stored."""

from dataclasses import replace

from django.db import transaction
from django.http import HttpRequest

from games.models import Result
from games.play import rates
from games.sessions.access import Change, change_player, forget_player, player_of
from games.sessions.player import MAX_ROUNDS, Player
from games.sessions.preferences import Preferences
from games.statistics.transfer import news_for, read_backup, store_results


def import_backup(request: HttpRequest, content: bytes) -> int:
    """Adds to what is here and replaces none of it. Returns the number of results in the file."""
    rates.spend(request, rates.IMPORTS)
    backup = read_backup(content)
    results = news_for(player_of(request).id, backup.results)

    def change(player: Player) -> Change[None]:
        new = [saved.dump() for saved in backup.rounds if not player.has_round(saved)]
        own = player.preferences
        merged = replace(
            player,
            round_lines=(*player.round_lines, *new)[:MAX_ROUNDS],
            preferences=Preferences.load(backup.preferences.dump() | own.dump()),
        )
        return Change(merged, None)

    change_player(request, change)
    store_results(results)
    return len(backup.results)


def delete_everything(request: HttpRequest) -> None:
    """The session goes first, in the order in which a move locks the two."""
    player = player_of(request).id
    with transaction.atomic():
        forget_player(request)
        Result.objects.filter(player=player).delete()
