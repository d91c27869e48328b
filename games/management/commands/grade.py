from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import count, islice

from django.core.management.base import CommandError

from games.engine.patience.grading import LEVELS, has_level, suits_a_day
from games.engine.patience.playing import play
from games.engine.patience.rules import AnyPatience
from games.management.generating import GeneratingCommand
from games.measured import daily, deal_lists, grades

_VARIANT_POOL = 100
# Far from the graded deals, so that nobody is dealt a coming day's cards.
_FIRST_DAILY_DEAL = 10_000_001
_LONGEST_GAP = 50_000


class Command(GeneratingCommand):
    help = "Finds easy, medium and hard deals, and the deals of the day if they have no list yet."
    parts = ("levels", "daily", "daily-levels")
    size_help = "deals in each list"
    default_folder = deal_lists.FOLDER

    def generate(self, game: type[AnyPatience], part: str, made_by: str) -> None:
        if part == "levels":
            for rules in map(game, game.variants):
                size = self.size or (
                    self.measurements.level_deals if rules == game() else _VARIANT_POOL
                )
                for level in LEVELS if rules.variant not in self.measurements.never_lost else ():
                    fits = partial(has_level, rules, level)
                    self._list(grades.name_of(rules, level), fits, 1, size, made_by)
        elif part == "daily-levels":
            self._grade_days(game(), made_by)
        elif deal_lists.path_of(name := daily.name_of(game.slug), self.folder).exists():
            self.report(f"{name}: kept, since the archive depends on it")
        else:
            fits = partial(suits_a_day, game())
            self._list(name, fits, _FIRST_DAILY_DEAL, self.size or daily.DAYS, made_by)

    def _grade_days(self, rules: AnyPatience, made_by: str) -> None:
        deals = deal_lists.read(daily.name_of(rules.slug), self.folder)
        rounds = self.progress(self.each(partial(play, rules, "greedy"), deals), len(deals))
        left = {deal: one.cards_left for one, deal in zip(rounds, deals, strict=True)}
        most_if_medium = sorted(left.values())[2 * len(deals) // 3]
        easy = [deal for deal in deals if not left[deal]]
        hard = [deal for deal in deals if left[deal] > most_if_medium]
        for level, some in (("easy", easy), ("hard", hard)):
            deal_lists.write(daily.name_of(rules.slug, level), self.folder, some, made_by)

    def _list(
        self, name: str, fits: Callable[[int], bool], first: int, size: int, made_by: str
    ) -> None:
        with closing(self.each(fits, count(first))) as answers:
            deals = list(self.progress(islice(_fitting(name, first, answers), size), size))
        deal_lists.write(name, self.folder, deals, made_by)
        self.report(f"{name}: {size:,} of the deals from {first} to {deals[-1]}")


def _fitting(name: str, first: int, answers: Iterable[bool]) -> Iterator[int]:
    """Gives up on a list that no deal fits, such as `hard` for an advisor that always wins."""
    latest = first - 1
    for deal, fits in enumerate(answers, first):
        if fits:
            yield (latest := deal)
        elif deal - latest >= _LONGEST_GAP:
            raise CommandError(f"{name}: none of the deals from {latest + 1} to {deal} fits.")
