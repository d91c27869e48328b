from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import count, islice

from django.core.management.base import CommandError

from games.boards.catalog import measured_patience
from games.engine.parallel import map_in_order
from games.engine.patience.grading import LEVELS, has_level, suits_a_day
from games.engine.patience.playing import play
from games.engine.patience.rules import AnyPatience
from games.management.generating import GeneratingCommand, measurements_of
from games.measured import daily, deal_lists, levels

_VARIANT_POOL = 100
# Far from the graded deals, so that nobody is dealt a coming day's cards.
_FIRST_DAILY_DEAL = 10_000_001
_LONGEST_GAP = 50_000


class Command(GeneratingCommand[AnyPatience]):
    help = "Finds easy, medium and hard deals, and the deals of the day if they have no list yet."
    games = measured_patience()
    parts = ("levels", "daily", "daily-levels")
    size_help = "deals in each list"
    default_folder = deal_lists.FOLDER

    def generate(self, game: type[AnyPatience], part: str) -> None:
        if part == "levels":
            self._find_levels(game)
        elif part == "daily-levels":
            self._grade_days(game())
        elif deal_lists.read(name := daily.name_of(game.slug), self.folder):
            self.report(f"{name}: kept, since the archive depends on it")
        else:
            self._list(name, partial(suits_a_day, game()), _FIRST_DAILY_DEAL, daily.DAYS)

    def _find_levels(self, game: type[AnyPatience]) -> None:
        measurements = measurements_of(game)
        for rules in map(game, game.variants):
            size = measurements.level_deals if rules == game() else _VARIANT_POOL
            for level in LEVELS if rules.variant not in measurements.never_lost else ():
                self._list(levels.name_of(rules, level), partial(has_level, rules, level), 1, size)

    def _grade_days(self, rules: AnyPatience) -> None:
        deals = deal_lists.read(daily.name_of(rules.slug), self.folder)
        if not deals:
            raise CommandError(f"{self.folder} has no daily deals yet; run --part daily first.")
        rounds = self.each(partial(play, rules, "greedy"), deals)
        left = {deal: one.cards_left for one, deal in zip(rounds, deals, strict=True)}
        most_if_medium = sorted(left.values())[2 * len(deals) // 3]
        easy = [deal for deal in deals if not left[deal]]
        hard = [deal for deal in deals if left[deal] > most_if_medium]
        for level, some in (("easy", easy), ("hard", hard)):
            name = daily.name_of(rules.slug, level)
            deal_lists.write(name, self.folder, some, self.made_by(self.size))

    def _list(self, name: str, fits: Callable[[int], bool], first: int, usual_size: int) -> None:
        size = self.size or usual_size
        with closing(map_in_order(fits, count(first), self.options["jobs"])) as answers:
            deals = list(self.progress(islice(_fitting(name, first, answers), size), size))
        deal_lists.write(name, self.folder, deals, self.made_by(self.size))
        self.report(f"{name}: {size:,} of the deals from {first} to {deals[-1]}")


def _fitting(name: str, first: int, answers: Iterable[bool]) -> Iterator[int]:
    """Gives up on a list that no deal fits, such as `hard` for an advisor that always wins."""
    latest = first - 1
    for deal, fits in enumerate(answers, first):
        if fits:
            yield (latest := deal)
        elif deal - latest >= _LONGEST_GAP:
            raise CommandError(f"{name}: none of the deals from {latest + 1} to {deal} fits.")
