"""What a review of the player's own round leaves behind."""

from collections.abc import Mapping
from hashlib import blake2b
from itertools import islice

from django.http import HttpRequest
from django.utils import timezone

from games.boards.catalog import GAMES
from games.engine.patience.rules import DEAL
from games.engine.record import AnyRecord
from games.models import Accuracy, Result
from games.players import records
from games.players.sessions.access import store_for_player
from games.players.sessions.player import Player

DEALING, OTHER = "dealing", "other"
"""Kinds of mistake for which a game has no idea."""


def has_played(player: Player, record: AnyRecord, seat: int = 0) -> bool:
    """Whether these are the player's own moves, and not those of somebody's link."""
    rules = record.rules
    rounds = player.rounds(rules.slug, rules.variant, record.deal)
    if any(one.revision and one.round.record.moves == record.moves for one in rounds):
        return True
    results = Result.objects.filter(player=player.id, game=rules.slug, variant=rules.variant)
    return bool(record.moves) and results.filter(seat=seat, moves=" ".join(record.moves)).exists()


def note_review(
    request: HttpRequest,
    record: AnyRecord,
    accuracy: float,
    mistakes: Mapping[int, str],
    seat: int = 0,
) -> None:
    """`mistakes` has the idea that was missed, if any, by the place of the move."""
    # Rounds that were played on from a review share moves, whose mistakes must count once.
    named = (
        f"{idea or (DEALING if record.moves[place] == DEAL else OTHER)}:"
        + _digest(record.moves[: place + 1], 3)
        for place, idea in mistakes.items()
    )
    fields = {
        "game": record.rules.slug,
        "round": _digest((record.rules, record.deal, seat), 8),
        "accuracy": round(accuracy, 4),
        "method": GAMES[record.rules.slug].accuracy_method,
        "mistakes": " ".join(islice(named, records.MAX_MISTAKES)),
        "reviewed": timezone.now(),
    }
    store_for_player(request, lambda id: records.Accuracies().add(Accuracy(player=id, **fields)))


def _digest(parts: tuple[object, ...], size: int) -> str:
    return blake2b(str(parts).encode(), digest_size=size).hexdigest()
