"""Adds an exported file to what a player has stored."""

from django.http import HttpRequest

from games.players import rates, records
from games.players.sessions.access import change_player, player_of
from games.players.sessions.merging import Merged, merged
from games.players.sessions.player import Player
from games.players.statistics.merging import news_for, store_results
from games.players.statistics.transfer import read_backup
from games.players.storage.swapping import Change


def import_backup(request: HttpRequest, content: bytes) -> tuple[int, int, Merged]:
    """Returns how many results and records of the trainer were new, and what else has changed."""
    rates.spend(request, rates.IMPORTS)
    backup, me = read_backup(content), player_of(request).id
    results = news_for(me, backup.results)
    other = Player("", tuple(saved.dump() for saved in backup.rounds), (), backup.preferences)

    def change(player: Player) -> Change[Player, Merged]:
        both = merged(player, other)
        return Change(both.player, both)

    changes = change_player(request, change)
    store_results(me, results)
    return len(results), records.add(me, backup.training), changes
