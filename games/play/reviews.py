"""What a review of the player's own round leaves behind."""

from collections.abc import Sequence
from hashlib import blake2b

from django.http import HttpRequest
from django.utils import timezone

from games.engine.record import AnyRecord
from games.models import Accuracy, Result
from games.players import records
from games.players.sessions.access import change_player
from games.players.sessions.player import Player
from games.players.storage.swapping import Change


def has_played(player: Player, record: AnyRecord, seat: int = 0) -> bool:
    """Whether these are the player's own moves, and not those of somebody's link."""
    rules = record.rules
    rounds = player.rounds(rules.slug, rules.variant, record.deal)
    if any(one.revision and one.round.record.moves == record.moves for one in rounds):
        return True
    results = Result.objects.filter(player=player.id, game=rules.slug, variant=rules.variant)
    return bool(record.moves) and results.filter(seat=seat, moves=" ".join(record.moves)).exists()


def note_review(
    request: HttpRequest, record: AnyRecord, accuracy: float, mistakes: Sequence[str]
) -> None:
    """`mistakes` are the names of the ideas that were missed."""
    name = blake2b(f"{record.rules} {record.deal} {record.moves}".encode(), digest_size=8)
    kinds = " ".join([kind for kind in mistakes if kind][: records.MAX_MISTAKES])
    fields = {"game": record.rules.slug, "round": name.hexdigest(), "reviewed": timezone.now()}

    def change(player: Player) -> Change[Player, None]:
        row = Accuracy(player=player.id, accuracy=round(accuracy, 4), mistakes=kinds, **fields)
        return Change(player, None, lambda: records.Accuracies().add(row))

    change_player(request, change)
