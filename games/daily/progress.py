"""How a player, and everyone else, fared with the daily deals."""

from calendar import Calendar
from collections.abc import Sequence
from datetime import date, timedelta
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from games.boards.catalog import measured_patience
from games.boards.game import PatienceGame
from games.measured.daily import FIRST_DAY, daily_deal
from games.models import DailyCount, Result
from games.play.addresses import address

LEAST_FINISHERS = 10
MONTHS_GOAL = 15
"""Days with a finished deal. Those made up later count, so it is never out of reach."""
_GRACE = timedelta(days=1)


class Daily(NamedTuple):
    game: PatienceGame
    day: date
    outcome: str
    """The best so far; empty if it has not been begun."""

    @property
    def is_done(self) -> bool:
        return self.outcome in (Result.WON, Result.LOST)

    @property
    def address(self) -> str:
        return address("day", self.game.slug, self.day.isoformat())


class Played(NamedTuple):
    """A try at a daily deal."""

    slug: str
    day: date
    outcome: str
    keeps_streak: bool
    """The one rule for streak and calendar: finished, and begun by the end of the next day."""


class Day(NamedTuple):
    date: date
    has_deals: bool
    in_month: bool
    played: list[Played]

    @property
    def outcome(self) -> str:
        return _best(self.played)

    @property
    def keeps_streak(self) -> bool:
        return any(one.keeps_streak for one in self.played)


class Month(NamedTuple):
    weeks: list[list[Day]]
    goal: int = MONTHS_GOAL

    @property
    def done(self) -> int:
        return sum(day.outcome in (Result.WON, Result.LOST) for week in self.weeks for day in week)


def dailies(player: str, day: date) -> list[Daily]:
    played = _played(player, [day])
    return [
        Daily(game, day, _best([one for one in played if one.slug == slug]))
        for slug, game in measured_patience().items()
    ]


def next_daily(player: str, day: date, after: str) -> Daily | None:
    of_the_day = dailies(player, day)
    place = [one.game.slug for one in of_the_day].index(after)
    return next(
        (one for one in of_the_day[place + 1 :] + of_the_day[:place] if not one.is_done), None
    )


def month(player: str, any_day: date) -> Month:
    weeks = Calendar().monthdatescalendar(any_day.year, any_day.month)
    days = [day for week in weeks for day in week if day.month == any_day.month]
    dealt = [day for day in days if FIRST_DAY <= day <= timezone.localdate()]
    played = _played(player, dealt)

    def tile(day: date) -> Day:
        return Day(day, day in dealt, day in days, [one for one in played if one.day == day])

    return Month([list(map(tile, week)) for week in weeks])


def streak(player: str) -> int:
    """Today can still come. Looks back only as far as the streak may reach."""
    today, span = timezone.localdate(), 8
    while True:
        days = [today - timedelta(back) for back in range(span)]
        kept = {one.day for one in _played(player, days) if one.keeps_streak}
        row = days if today in kept else days[1:]
        if gap := next((day for day in row if day not in kept), None):
            return row.index(gap)
        span *= 4


def _played(player: str, days: Sequence[date]) -> list[Played]:
    day_of = {
        slug: {daily_deal(slug, day): day for day in days if day >= FIRST_DAY}
        for slug in measured_patience()
    }
    # Each term names the player, so that each is looked up in the index.
    terms = (
        Q(player=player, game=slug, variant="standard", deal__in=deals)
        for slug, deals in day_of.items()
    )
    rows = Result.objects.filter(reduce(or_, terms))
    return [
        Played(
            slug, day, outcome, outcome != Result.OPEN and timezone.localdate(at) <= day + _GRACE
        )
        for slug, deal, outcome, at in rows.values_list("game", "deal", "outcome", "started")
        for day in [day_of[slug][deal]]
    ]


def _best(played: list[Played]) -> str:
    return max((one.outcome for one in played), key=Result.RANKING.index, default="")


def share_won_alone(slug: str, deal: int) -> float | None:
    """Among those who have finished the deal on this site, once they are enough to tell."""
    count = DailyCount.objects.filter(game=slug, deal=deal, finished__gte=LEAST_FINISHERS).first()
    return min(1, count.won_alone / count.finished) if count else None
