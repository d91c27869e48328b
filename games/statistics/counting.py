"""Writes results. These run inside the session write that they belong to."""

from typing import Any

from games.engine.tricks.match import Match
from games.models import Result
from games.sessions.rounds import UNDONE, SavedRound


def count_round(player: str, saved: SavedRound) -> None:
    """Called at a round's first move, and whenever it reaches an end."""
    play, record = saved.round, saved.round.record
    result, is_new = Result.objects.get_or_create(
        player=player,
        game=play.rules.slug,
        variant=play.rules.variant,
        deal=play.deal,
        defaults={"level": saved.level},
    )
    if result.outcome == Result.WON:
        return
    # A round's first move finds a row only if the deal has been played before.
    result.retried |= UNDONE in saved.marks or (saved.revision == 1 and not is_new)
    result.helped |= bool(saved.marks.replace(UNDONE, ""))
    if record.status != "playing":
        left = play.rules.cards_left(record.state)
        if result.score is None or left <= result.score:
            result.outcome = Result.WON if record.status == "won" else Result.LOST
            result.score, result.moves = left, " ".join(record.moves)
    result.save()


def count_hand(player: str, match: Match, hinted: bool) -> None:
    """Called at a hand's first move and at its end. Only the first outcome of a deal counts."""
    identity = _hand_identity(player, match)
    if match.is_void:
        Result.objects.filter(**identity, outcome=Result.OPEN).delete()
        return
    result, _ = Result.objects.get_or_create(**identity)
    if match.settlement and result.outcome == Result.OPEN:
        result.score = match.settlement.stakes[result.seat]
        result.outcome = Result.WON if result.score > 0 else Result.LOST
        result.helped, result.moves = hinted, " ".join(match.record.moves)
        result.save()


def has_finished(player: str, match: Match) -> bool:
    """Whether the player has seen this hand to its end, from any seat and in either game."""
    identity = _hand_identity(player, match)
    del identity["game"], identity["variant"], identity["seat"]
    return Result.objects.filter(**identity).exclude(outcome=Result.OPEN).exists()


def _hand_identity(player: str, match: Match) -> dict[str, Any]:
    rules = match.rules
    return {
        "player": player,
        "game": rules.slug,
        "variant": rules.variant,
        "deal": match.record.deal,
        "seats": rules.seats,
        "seat": match.seat_of(0),
    }
