"""The pools that deals are picked from. `engine/patience/grading.py` defines the levels."""

from collections.abc import Sequence
from functools import cache

from games.engine.patience.grading import LEVELS
from games.engine.patience.rules import AnyPatience
from games.measured import daily, deal_lists
from games.measured.verdicts import winnable_deals

RANDOM, WINNABLE, DAILY = "random", "winnable", "daily"


def pool_of(rules: AnyPatience, level: str) -> Sequence[int]:
    """Empty for a variant that has no such pool."""
    return winnable_deals(rules) if level == WINNABLE else deal_lists.shipped(name_of(rules, level))


def name_of(rules: AnyPatience, level: str) -> str:
    return f"{rules.slug}.{rules.variant}.{level}"


@cache
def known_levels(rules: AnyPatience) -> dict[int, str]:
    """The deals that count as picked, by whatever link a player has come to them."""
    levels: dict[int, str] = {deal: level for level in LEVELS for deal in pool_of(rules, level)}
    if rules == type(rules)():
        levels |= dict.fromkeys(deal_lists.shipped(daily.name_of(rules.slug)), DAILY)
    return levels
