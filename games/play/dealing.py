"""Picks a new deal of the level that a player wants."""

from collections.abc import Sequence
from functools import cache
from random import Random

from games.engine.deals import MAX_DEAL
from games.engine.patience.rules import AnyPatience
from games.models import Result
from games.sessions.player import Player
from games.verdicts import winnable_deals

RANDOM, WINNABLE = "random", "winnable"
_CANDIDATES = 50


def pool_of(rules: AnyPatience, level: str) -> Sequence[int]:
    return winnable_deals(rules) if level == WINNABLE else ()


def is_of_level(rules: AnyPatience, deal: int, level: str) -> bool:
    return level == WINNABLE and deal in _members(rules, level)


def pick_deal(rules: AnyPatience, level: str, player: Player, dice: Random) -> tuple[int, str]:
    """A deal that the player has not played, as far as one is easy to find, and its level."""
    if level == RANDOM:
        return dice.randint(1, MAX_DEAL), ""
    if not pool_of(rules, level):
        level = WINNABLE
    candidates = dice.choices(pool_of(rules, level), k=_CANDIDATES)
    results = Result.objects.filter(player=player.id, game=rules.slug, variant=rules.variant)
    known = {*results.filter(deal__in=candidates).values_list("deal", flat=True)}
    known |= {saved.round.deal for saved in player.rounds(rules.slug, rules.variant)}
    return next((deal for deal in candidates if deal not in known), candidates[0]), level


@cache
def _members(rules: AnyPatience, level: str) -> frozenset[int]:
    return frozenset(pool_of(rules, level))
