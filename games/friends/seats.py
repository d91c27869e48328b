"""What becomes of a player's seats when the player is deleted, or paired with another."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from django.utils import timezone

from games.engine.errors import Refusal
from games.friends import seating, store
from games.friends.changes import Writer
from games.friends.table import Table
from games.models import FriendsTable
from games.players.parts import Part
from games.players.storage.swapping import Change, change_row


class Seats(Part):
    model = FriendsTable

    def erase(self, player: str) -> None:
        for token in store.tokens_with(player):
            with suppress(Refusal):
                Writer(token, player).change(partial(seating.erase, id=player))

    def expire(self, players: Sequence[str]) -> None:
        """A table belongs to all its members, so it has a lifetime of its own."""
        FriendsTable.objects.filter(changed__lt=timezone.now() - store.TABLE_LIFETIME).delete()

    def merge(self, source: str, target: str) -> int:
        def change(table: Table) -> Change[Table, None]:
            return Change(seating.merge(table, source, target), None)

        tokens = store.tokens_with(source)
        for token in tokens:
            with suppress(Refusal):
                change_row(store.TableRow(token), change)
        return len(tokens)
