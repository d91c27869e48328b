from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Any, TypeVar

from django.core.management.base import CommandError, CommandParser

from games.catalog import TRICK_GAMES
from games.engine.deals import MAX_DEAL
from games.engine.intervals import Estimate, mean_interval, share_estimate
from games.engine.parallel import map_in_order
from games.engine.tricks.arena import OPEN_CARDS, ArenaResults, rotate
from games.engine.tricks.habits import MEASURED_HABITS, TrickHabit
from games.engine.tricks.pack import PACKS
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.trials import HabitFork, forks, solo_among_experts
from games.management import base
from games.management.generating import games_or_all, writing_into
from games.measured import files
from games.measured import tricks as measured

T = TypeVar("T")

# No player was tuned on the deals from here on.
_FIRST_DEAL = 1_000_001
_SIZES = {"ladder": 400, "bidding": 100, "tips": 20_000}
_PAIRINGS = (("casual", "random"), *((name, "casual") for name in ("random", "expert", OPEN_CARDS)))


class Command(base.Command):
    help = "Measures the players and the tips of the trick games, and rebuilds the pages' figures."

    def add_arguments(self, parser: CommandParser) -> None:
        games = ", ".join(TRICK_GAMES)
        parser.add_argument("games", metavar="GAME", nargs="*", help=f"{games} (default: all)")
        parser.add_argument("--part", choices=list(_SIZES), help="default: all")
        parser.add_argument(
            "--size", type=base.positive_int, metavar="N", help="deals; for bidding, solos"
        )
        parser.add_argument("--jobs", type=base.positive_int, default=1, metavar="J")
        parser.add_argument("--into", type=Path, default=measured.FOLDER, metavar="FOLDER")

    def handle(self, *args: Any, **options: Any) -> None:
        slugs = games_or_all(options["games"], TRICK_GAMES)
        folder, self.jobs = options["into"], options["jobs"]
        if (options["size"] or 0) > MAX_DEAL - _FIRST_DEAL:
            raise CommandError("There are not that many deals.")
        parts = {"ladder": self._ladder, "bidding": self._bidding, "tips": self._tips}
        with writing_into(folder):
            for part in [options["part"]] if options["part"] else parts:
                size = options["size"] or _SIZES[part]
                for slug in slugs:
                    rows = list(parts[part](TRICK_GAMES[slug].rules, size))
                    command = f"solitaire measure-tricks {slug} --part {part} --size {size}"
                    files.write(folder, slug, part, rows, command)

    def _ladder(self, game: type[TrickRules], deals: int) -> Iterator[measured.Pairing]:
        for seats in PACKS:
            for player, others in _PAIRINGS:
                tally = ArenaResults()
                for hands in self._each(partial(rotate, game(seats=seats), player, others), deals):
                    tally.add(hands)
                self._report(f"{game.slug}, {seats} seats, {player} against {others}", tally.stakes)
                yield measured.Pairing(seats, player, others, deals, tally.stakes)

    def _bidding(self, game: type[TrickRules], solos: int) -> Iterator[measured.Bidding]:
        """Deals until enough hands were bid, which at some tables few are."""
        for seats in PACKS:
            trial = partial(solo_among_experts, game(seats=seats))
            with closing(map_in_order(trial, count(_FIRST_DEAL), self.jobs)) as hands:
                bid = ((dealt, solo) for dealt, solo in enumerate(hands, 1) if solo)
                played = list(self.progress(islice(bid, solos), solos, "solo"))
            deals, stakes = played[-1][0], [solo.stakes[solo.seat or 0] for _, solo in played]
            all_pass = share_estimate(deals - solos, deals)
            wins = share_estimate(sum(stake > 0 for stake in stakes), solos)
            earned = mean_interval(stakes)
            self._report(f"{game.slug}, {seats} seats, an expert's bid among experts", earned)
            yield measured.Bidding(seats, deals, solos, all_pass, wins, earned)

    def _tips(self, game: type[TrickRules], deals: int) -> Iterator[measured.TrickTip]:
        rules, habits = game(), MEASURED_HABITS[game.slug]
        by_deal: dict[TrickHabit, list[list[HabitFork]]] = {habit: [] for habit in habits}
        for found in self._each(partial(forks, rules, habits), deals):
            for habit in habits:
                by_deal[habit].append(found[habit])
        for habit in habits:
            tip = _tip(habit, rules.seats, by_deal[habit])
            self._report(f"{game.slug}, {rules.seats} seats, {habit}", tip.effect)
            yield tip

    def _each(self, trial: Callable[[int], T], deals: int) -> Iterable[T]:
        numbers = range(_FIRST_DEAL, _FIRST_DEAL + deals)
        return self.progress(map_in_order(trial, numbers, self.jobs), deals)

    def _report(self, name: str, stakes: Estimate) -> None:
        self.report(f"{name}: {stakes.mean:+.3f} [{stakes.low:+.3f}, {stakes.high:+.3f}]")


def _tip(habit: TrickHabit, seats: int, by_deal: list[list[HabitFork]]) -> measured.TrickTip:
    """The hands of a deal count as one sample."""
    means = [sum(fork.effect for fork in found) / seats for found in by_deal]
    effect, changed = mean_interval(means), [fork for found in by_deal for fork in found]
    example = next((fork for fork in changed if fork.effect * effect.mean > 0), None)
    share = len(changed) / (len(by_deal) * seats)
    return measured.TrickTip(habit, seats, len(by_deal), effect, share, example)
