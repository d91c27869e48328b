"""How a player, and everyone else, fared with the daily deals."""

from calendar import Calendar
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models.functions import Coalesce
from django.utils import timezone

from games.boards.catalog import measured_patience
from games.boards.game import PatienceGame
from games.measured.daily import FIRST_DAY, daily_deal
from games.models import DailyCount, Result
from games.play.addresses import address

LEAST_FINISHERS = 10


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


class Day(NamedTuple):
    date: date
    dailies: list[Daily]
    """Empty outside the month, and on a day that has no deals yet."""
    in_month: bool


def dailies(player: str, days: Sequence[date]) -> dict[date, list[Daily]]:
    games = measured_patience()
    deals = {(slug, day): daily_deal(slug, day) for slug in games for day in days}
    results = Result.objects.filter(
        player=player, game__in=games, variant="standard", deal__in=set(deals.values())
    )
    tries = sorted(
        results.values_list("game", "deal", "outcome"), key=lambda one: Result.RANKING.index(one[2])
    )
    best = {(slug, deal): outcome for slug, deal, outcome in tries}
    return {
        day: [
            Daily(game, day, best.get((slug, deals[slug, day]), "")) for slug, game in games.items()
        ]
        for day in days
    }


def next_daily(player: str, day: date, after: str) -> Daily | None:
    of_the_day = dailies(player, [day])[day]
    place = [one.game.slug for one in of_the_day].index(after)
    return next(
        (one for one in of_the_day[place + 1 :] + of_the_day[:place] if not one.is_done), None
    )


def month(player: str, any_day: date, today: date) -> list[list[Day]]:
    weeks = Calendar().monthdatescalendar(any_day.year, any_day.month)
    days = [day for week in weeks for day in week if day.month == any_day.month]
    found = dailies(player, [day for day in days if FIRST_DAY <= day <= today])
    return [[Day(day, found.get(day, []), day in days) for day in week] for week in weeks]


def streak(player: str, today: date) -> int:
    """The days in a row on which a deal of that day was played to its end. Today can still come."""
    finished = Result.objects.filter(player=player, level="daily").exclude(outcome=Result.OPEN)
    rows = finished.annotate(time=Coalesce("ended", "started"))
    days = {
        day
        for slug, deal, *times in rows.values_list("game", "deal", "started", "time")
        for day in map(timezone.localdate, times)
        if slug in measured_patience() and daily_deal(slug, day) == deal
    }
    day, count = today if today in days else today - timedelta(1), 0
    while day - timedelta(count) in days:
        count += 1
    return count


def share_won_alone(slug: str, deal: int) -> float | None:
    """Among those who have finished the deal on this site, once they are enough to tell."""
    count = DailyCount.objects.filter(game=slug, deal=deal, finished__gte=LEAST_FINISHERS).first()
    return min(1, count.won_alone / count.finished) if count else None
