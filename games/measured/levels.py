"""The pools that deals are picked from."""

from collections.abc import Sequence
from functools import cache

from games.engine.patience.catalog import parts_of
from games.engine.patience.grading import LEVELS
from games.engine.patience.rules import AnyPatience
from games.measured import daily, deal_lists
from games.measured.grades import graded_deals
from games.measured.verdicts import winnable_deals

RANDOM, WINNABLE, DAILY = "random", "winnable", "daily"


def pool_of(rules: AnyPatience, level: str) -> Sequence[int]:
    if not parts_of(rules).measurements:
        return ()
    return winnable_deals(rules) if level == WINNABLE else graded_deals(rules, level)


@cache
def known_levels(rules: AnyPatience) -> dict[int, str]:
    """The deals that count as picked, by whatever link a player has come to them."""
    levels: dict[int, str] = {deal: level for level in LEVELS for deal in pool_of(rules, level)}
    if parts_of(rules).measurements and rules == type(rules)():
        levels |= dict.fromkeys(deal_lists.read(daily.name_of(rules.slug)), DAILY)
    return levels
