"""What other pages show of the trainer."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from django import template
from django.utils import timezone

from games.boards.wording.levels import LEVEL_NAMES
from games.players.sessions.access import player_of
from games.trainer import library, progress, tries

register = template.Library()
register.simple_tag(library.puzzles_address)
_MOST_POINTS = 60
_LEAST_SPAN = 10


@register.inclusion_tag("trainer/daily_puzzle.html", takes_context=True)
def puzzle_of_the_day(context: template.RequestContext, day: date | None = None) -> dict[str, Any]:
    player = player_of(context.request)
    return {"daily": tries.daily_puzzle(player.id, day or timezone.localdate())}


@register.simple_tag(takes_context=True)
def is_newcomer(context: template.RequestContext, slug: str) -> bool:
    return progress.is_newcomer(player_of(context.request), slug)


@register.filter
def level_name(level: str) -> str:
    return str(LEVEL_NAMES[level])


@register.inclusion_tag("trainer/trend.html")
def trend(values: Sequence[int], caption: str) -> dict[str, Any]:
    values = values[-_MOST_POINTS:]
    high = max(values)
    low = min(*values, high - _LEAST_SPAN)
    steps = max(len(values) - 1, 1)
    spots = ((100 * at / steps, 100 * (high - one) / (high - low)) for at, one in enumerate(values))
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
    return {"values": values, "high": high, "low": low, "points": points, "caption": caption}
