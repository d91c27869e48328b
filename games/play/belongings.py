"""Imports and deletes all that a player has stored."""

from dataclasses import replace

from django.db import transaction
from django.http import HttpRequest

from games.models import Result
from games.play import friends, rates
from games.sessions.access import Change, change_player, forget_player, player_of
from games.sessions.player import MAX_ROUNDS, Player
from games.sessions.preferences import Preferences
from games.sessions.rounds import SavedRound
from games.statistics.transfer import news_for, read_backup, store_results


def import_backup(request: HttpRequest, content: bytes) -> int:
    """Adds to what is here, and loses none of it. Returns the number of results in the file."""
    rates.spend(request, rates.IMPORTS)
    backup = read_backup(content)
    results = news_for(player_of(request).id, backup.results)

    def change(player: Player) -> Change[None]:
        preferences = Preferences.load(backup.preferences.dump() | player.preferences.dump())
        merged = replace(
            player, round_lines=_merged(player, backup.rounds), preferences=preferences
        )
        return Change(merged, None)

    change_player(request, change)
    store_results(results)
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


def delete_everything(request: HttpRequest) -> None:
    """The session goes first, in the order in which a move locks the two."""
    player = player_of(request).id
    friends.vanish(request)
    with transaction.atomic():
        forget_player(request)
        Result.objects.filter(player=player).delete()
