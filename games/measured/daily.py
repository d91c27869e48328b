"""The deal of the day: standard variant, and proven winnable.

The archive depends on these lists, so they never change. They repeat after ten years.
"""

from datetime import date, timedelta
from functools import cache

from games.engine.game import AnyRules
from games.measured import deal_lists

FIRST_DAY = date(2026, 12, 1)
DAYS = (FIRST_DAY.replace(year=FIRST_DAY.year + 10) - FIRST_DAY).days


def daily_deal(slug: str, day: date) -> int:
    deals = deal_lists.shipped(name_of(slug))
    return deals[(day - FIRST_DAY).days % len(deals)]


def name_of(slug: str, level: str = "") -> str:
    return f"{slug}.daily" + (f".{level}" if level else "")


def day_of(rules: AnyRules, deal: int, today: date) -> date | None:
    """The latest day up to today on which this was the deal of the day."""
    place = _places(rules.slug).get(deal) if rules.variant == rules.variants[0] else None
    if place is None or today < FIRST_DAY + timedelta(place):
        return None
    return today - timedelta(((today - FIRST_DAY).days - place) % DAYS)


@cache
def _places(slug: str) -> dict[int, int]:
    return {deal: place for place, deal in enumerate(deal_lists.shipped(name_of(slug)))}


def difficulty_of(slug: str, deal: int) -> str:
    """Easy if the greedy player wins it, and hard if it is among that player's worst third."""
    easy, hard = (deal_lists.shipped(name_of(slug, level)) for level in ("easy", "hard"))
    if not (easy or hard):
        return ""
    return "easy" if deal in easy else "hard" if deal in hard else "medium"
