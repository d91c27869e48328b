"""Writes results. These run inside the session write that they belong to."""

from collections.abc import Mapping
from typing import Any

from django.db.models import F, Q
from django.utils import timezone

from games.engine.patience.figures import figures_of
from games.engine.tricks.match import Match
from games.measured.daily import day_of
from games.measured.levels import known_levels
from games.models import DailyCount, Result
from games.players.sessions.saved_round import UNDONE, SavedRound


def count_round(player: str, saved: SavedRound, begins: bool) -> None:
    """Called at a try's first move, and whenever it reaches an end. A won deal is done with."""
    play, record = saved.round, saved.round.record
    of_game = Result.objects.filter(player=player, game=play.rules.slug, variant=play.rules.variant)
    # Asked for this order, SQLite would walk through the player's whole history.
    tries = sorted(of_game.filter(deal=play.deal), key=lambda one: one.started)
    if any(one.outcome == Result.WON for one in tries):
        return
    result = tries[-1] if tries and not begins else None
    # A loss that is undone stays the same try, unless other rounds have come in between.
    if result and result.outcome == Result.LOST:
        since = result.ended or result.started
        if of_game.filter(Q(started__gt=since) | Q(ended__gt=since)).exists():
            result = None
    result = result or Result(
        player=player,
        game=play.rules.slug,
        variant=play.rules.variant,
        deal=play.deal,
        level=saved.level or known_levels(play.rules).get(play.deal, ""),
    )
    is_first_end = all(one.outcome == Result.OPEN for one in tries)
    result.retried |= UNDONE in saved.marks
    result.helped |= saved.is_helped
    result.helped |= any(one.helped for one in tries)
    if record.status != "playing":
        left, *counted = figures_of(record)
        if result.score is None or left <= result.score:
            result.outcome = Result.WON if record.status == "won" else Result.LOST
            result.score, result.moves, result.ended = left, " ".join(record.moves), timezone.now()
            result.length, result.draws, result.chain, result.passes = counted
        if day_of(play.rules, play.deal, timezone.localdate()):
            _count_daily(result, is_first_end)
    result.save()


def _count_daily(result: Result, is_first_end: bool) -> None:
    """Only here, so that imported results never count among those of this site."""
    won_alone = result.outcome == Result.WON and not result.helped
    DailyCount.objects.bulk_create(
        [DailyCount(game=result.game, deal=result.deal)], ignore_conflicts=True
    )
    DailyCount.objects.filter(game=result.game, deal=result.deal).update(
        finished=F("finished") + int(is_first_end), won_alone=F("won_alone") + int(won_alone)
    )


def count_hand(player: str, match: Match, hinted: bool) -> None:
    """Called at a hand's first move and at its end. Only the first outcome of a deal counts."""
    if match.is_void:
        drop_void_hand(player, match)
        return
    identity = _hand_identity(player, match)
    result = Result.objects.filter(**identity).first() or Result.objects.create(**identity)
    if match.settlement and result.outcome == Result.OPEN:
        result.score = match.settlement.stakes[result.seat]
        result.outcome = Result.WON if result.score > 0 else Result.LOST
        result.helped, result.moves = hinted, " ".join(match.record.moves)
        result.ended = timezone.now()
        result.save()


def drop_void_hand(player: str, match: Match) -> None:
    Result.objects.filter(**_hand_identity(player, match), outcome=Result.OPEN).delete()


def count_among_friends(players: Mapping[int, str], match: Match) -> None:
    """Called at a hand's end, with the id of each player whom no computer stood in for."""
    rules, stakes = match.rules, match.sheet()[-1].stakes
    Result.objects.bulk_create(
        Result(
            player=id,
            game=rules.slug,
            variant=rules.variant,
            deal=Result.NO_NUMBER,
            seats=rules.seats,
            seat=match.seat_of(player) or 0,
            outcome=Result.WON if stake > 0 else Result.LOST,
            score=stake,
            with_friends=True,
        )
        for player, id in players.items()
        if (stake := stakes[player]) is not None
    )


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
