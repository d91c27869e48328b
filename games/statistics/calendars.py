"""How a player fared with the daily deals of one month."""

from calendar import Calendar
from datetime import date
from typing import NamedTuple

from games.boards.game import Game
from games.catalog import measured_patience
from games.engine.game import AnyRules
from games.measured.daily import FIRST_DAY, daily_deal
from games.models import Result


class Day(NamedTuple):
    date: date
    in_month: bool
    has_deal: bool
    is_today: bool
    outcome: str


class GameCalendar(NamedTuple):
    game: Game[AnyRules]
    weeks: list[list[Day]]

    @property
    def is_begun(self) -> bool:
        return any(day.in_month and day.outcome for week in self.weeks for day in week)


def calendars(player: str, month: date, today: date) -> list[GameCalendar]:
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    days = [day for week in weeks for day in week if FIRST_DAY <= day <= today]
    found = []
    for slug, game in measured_patience().items():
        deals = {day: daily_deal(slug, day) for day in days}
        results = Result.objects.filter(player=player, game=slug, variant=game.rules().variant)
        tries = results.filter(deal__in=deals.values()).values_list("deal", "outcome")
        outcomes = dict(sorted(tries, key=lambda one: Result.RANKING.index(one[1])))
        rows = [
            [
                Day(
                    day,
                    in_month=day.month == month.month,
                    has_deal=day in deals,
                    is_today=day == today,
                    outcome=outcomes.get(deals.get(day, 0), ""),
                )
                for day in week
            ]
            for week in weeks
        ]
        found.append(GameCalendar(game, rows))
    return found
