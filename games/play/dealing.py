"""Picks a new deal of the level that a player wants."""

from functools import cache
from random import Random

from django.utils import timezone

from games.engine.deals import MAX_DEAL
from games.engine.patience.catalog import parts_of
from games.engine.patience.rules import AnyPatience
from games.measured.daily import day_of
from games.measured.levels import DAILY, RANDOM, WINNABLE, pool_of
from games.measured.verdicts import winnable_deals
from games.models import Result
from games.players.sessions.player import Player
from games.players.sessions.preferences import CHOICES

_CANDIDATES = 50


def is_of_level(rules: AnyPatience, deal: int, level: str) -> bool:
    if not parts_of(rules).measurements:
        return False
    if level == DAILY:
        return day_of(rules, deal, timezone.localdate()) is not None
    return level in CHOICES["level"] and deal in _members(rules, level)


def pick_deal(rules: AnyPatience, level: str, player: Player, dice: Random) -> tuple[int, str]:
    """A deal that the player has not played, as far as one is easy to find, and its level."""
    if level == RANDOM or not parts_of(rules).measurements:
        return dice.randint(1, MAX_DEAL), ""
    if not (pool := pool_of(rules, level)):
        pool, level = winnable_deals(rules), WINNABLE
    candidates = dice.choices(pool, k=_CANDIDATES)
    results = Result.objects.filter(player=player.id, game=rules.slug, variant=rules.variant)
    known = {*results.filter(deal__in=candidates).values_list("deal", flat=True)}
    known |= {saved.round.deal for saved in player.rounds(rules.slug, rules.variant)}
    return next((deal for deal in candidates if deal not in known), candidates[0]), level


@cache
def _members(rules: AnyPatience, level: str) -> frozenset[int]:
    return frozenset(pool_of(rules, level))
