"""The deal of the day: standard variant, and won by following the hints alone.

The archive depends on these lists, so they never change. They repeat after ten years.
"""

from datetime import date

from games.measured import deal_lists

FIRST_DAY = date(2026, 12, 1)
DAYS = (FIRST_DAY.replace(year=FIRST_DAY.year + 10) - FIRST_DAY).days


def daily_deal(slug: str, day: date) -> int:
    deals = deal_lists.read(name_of(slug))
    return deals[(day - FIRST_DAY).days % len(deals)]


def name_of(slug: str) -> str:
    return f"{slug}.daily"
