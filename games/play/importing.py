"""Adds an exported file to what a player has stored."""

from dataclasses import replace

from django.http import HttpRequest

from games.play import rates
from games.sessions.access import change_player, player_of
from games.sessions.player import MAX_ROUNDS, Player
from games.sessions.preferences import Preferences
from games.sessions.rounds import SavedRound
from games.statistics.merging import news_for, store_results
from games.statistics.transfer import read_backup
from games.storage.swapping import Change


def import_backup(request: HttpRequest, content: bytes) -> int:
    """Adds to what is here, and loses none of it. Returns the number of results in the file."""
    rates.spend(request, rates.IMPORTS)
    backup = read_backup(content)
    results = news_for(player_of(request).id, backup.results)

    def change(player: Player) -> Change[Player, None]:
        preferences = Preferences.load(backup.preferences.dump() | player.preferences.dump())
        merged = replace(
            player, round_lines=_merged(player, backup.rounds), preferences=preferences
        )
        return Change(merged, None)

    change_player(request, change)
    store_results(player_of(request).id, results)
    return len(backup.results)


def _merged(player: Player, imported: list[SavedRound]) -> tuple[str, ...]:
    """A round that the other device has played on from where it stands here takes its place."""
    theirs = {saved.id: saved for saved in imported}
    kept = []
    for own in player.rounds():
        other, steps = theirs.pop(own.id, own), own.round.steps
        goes_on = other.revision > own.revision and other.round.steps[: len(steps)] == steps
        kept.append(other if goes_on else own)
    return tuple(saved.dump() for saved in (*kept, *theirs.values()))[:MAX_ROUNDS]
