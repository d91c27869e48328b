from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import compress, count, islice

from games.engine.patience.grading import LEVELS, has_level, suits_a_day
from games.engine.patience.rules import AnyPatience
from games.management.generating import NEVER_LOST, GeneratingCommand
from games.measured import daily, deal_lists, grades

_POOL = 1000
_VARIANT_POOL = 100
# Far from the graded deals, so that nobody is dealt a coming day's cards.
_FIRST_DAILY_DEAL = 10_000_001


class Command(GeneratingCommand):
    help = "Finds easy, medium and hard deals, and the deals of the day if they have no list yet."
    parts = ("levels", "daily")
    size_help = "deals in each list"
    default_folder = deal_lists.FOLDER

    def generate(self, game: type[AnyPatience], part: str, made_by: str) -> None:
        if part == "levels":
            for rules in map(game, game.variants):
                size = self.size or (_POOL if rules == game() else _VARIANT_POOL)
                for level in LEVELS if rules not in NEVER_LOST else ():
                    fits = partial(has_level, rules, level)
                    self._list(grades.name_of(rules, level), fits, 1, size, made_by)
        elif deal_lists.path_of(name := daily.name_of(game.slug), self.folder).exists():
            self.report(f"{name}: kept, since the archive depends on it")
        else:
            fits = partial(suits_a_day, game())
            self._list(name, fits, _FIRST_DAILY_DEAL, self.size or daily.DAYS, made_by)

    def _list(
        self, name: str, fits: Callable[[int], bool], first: int, size: int, made_by: str
    ) -> None:
        with closing(self.each(fits, count(first))) as answers:
            deals = list(self.progress(islice(compress(count(first), answers), size), size))
        deal_lists.write(name, self.folder, deals, made_by)
        self.report(f"{name}: {size:,} of the deals from {first} to {deals[-1]}")
