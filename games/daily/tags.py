"""What the table of a daily deal shows."""

from datetime import date
from typing import Any

from django import template

from games.daily import progress
from games.measured.daily import daily_deal, difficulty_of

register = template.Library()
register.simple_tag(progress.next_daily)


@register.inclusion_tag("daily/result.html")
def daily_result(player: str, slug: str, day: date) -> dict[str, Any]:
    deal = daily_deal(slug, day)
    return {
        "streak": progress.streak(player),
        "difficulty": difficulty_of(slug, deal),
        "share": progress.share_won_alone(slug, deal),
    }
