from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count, islice
from typing import TypeVar

from games.boards.catalog import TRICK_GAMES
from games.engine.intervals import Estimate, mean_interval, share_estimate
from games.engine.tricks.arena import OPEN_CARDS, ArenaResults, chance_bands, rotate
from games.engine.tricks.habits import MEASURED_HABITS, TrickHabit
from games.engine.tricks.lively import lively_among
from games.engine.tricks.pack import PACKS
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.trials import HabitFork, chances_by_kind, forks
from games.management.generating import GeneratingCommand
from games.measured import files
from games.measured import tricks as measured

T = TypeVar("T")

# No player was tuned on the deals from here on.
_FIRST_DEAL = 1_000_001
_SIZES = {"ladder": 200, "bidding": 400, "hands": 50, "tips": 4000}
_VARIANT = "redeal"
_DEALS_FOR_A_HAND = 200
"""How far to look for hands of the rare kinds."""
_MATCHUPS = (("casual", "random"), *((name, "casual") for name in ("random", "expert", OPEN_CARDS)))


class Command(GeneratingCommand[TrickRules]):
    help = "Measures the players and the tips of the trick games, and rebuilds the pages' figures."
    games = TRICK_GAMES
    parts = tuple(_SIZES)
    size_help = "deals; for hands, hands of a kind"
    default_folder = measured.FOLDER

    def generate(self, game: type[TrickRules], part: str) -> None:
        parts = {
            "ladder": self._ladder,
            "bidding": self._bidding,
            "hands": self._hands,
            "tips": self._tips,
        }
        size = self.size or _SIZES[part]
        rows = list(parts[part](game, size))
        files.write(self.folder, game.slug, part, rows, self.made_by(size))

    def _ladder(self, game: type[TrickRules], deals: int) -> Iterator[measured.Matchup]:
        for seats in PACKS:
            for player, others in _MATCHUPS:
                stakes = self._arena(game(_VARIANT, seats), player, others, deals).stakes
                self._report(f"{game.slug}, {seats} seats, {player} against {others}", stakes)
                yield measured.Matchup(seats, player, others, deals, stakes)

    def _bidding(self, game: type[TrickRules], deals: int) -> Iterator[measured.Bidding]:
        for seats in PACKS:
            results = self._arena(game(_VARIANT, seats), "expert", "expert", deals)
            solos, earned = results.solos // seats, results.stakes_as_soloist or Estimate(0, 0, 0)
            all_pass = share_estimate(deals - solos, deals)
            wins = share_estimate(results.solos_won // seats, solos or 1)
            shares = [round(share, 6) for share in results.seat_shares(seats)]
            bands = chance_bands(results.stated_bids)
            self._report(f"{game.slug}, {seats} seats, an expert's bid among experts", earned)
            yield measured.Bidding(seats, deals, solos, all_pass, wins, earned, shares, bands)

    def _hands(self, game: type[TrickRules], hands: int) -> Iterator[measured.HandChance]:
        deals = range(_FIRST_DEAL, _FIRST_DEAL + hands * _DEALS_FOR_A_HAND)
        for seats in PACKS:
            found = chances_by_kind(game(_VARIANT, seats), self.progress(deals, len(deals)), hands)
            for kind, chances in found.items():
                if chances:
                    yield measured.HandChance(seats, kind, len(chances), mean_interval(chances))
            self.report(f"{game.slug}, {seats} seats: {sum(map(len, found.values()))} hands valued")

    def _tips(self, game: type[TrickRules], deals: int) -> Iterator[measured.TrickTip]:
        # The play for the last trick exists only under that agreement, and in dull deals.
        last_trick = [TrickHabit.TAKE_SECOND_LAST]
        habits = MEASURED_HABITS[game.slug]
        others = [habit for habit in habits if habit not in last_trick]
        tips: dict[TrickHabit, measured.TrickTip] = {}
        for rules, group in (game(_VARIANT), others), (game(), last_trick):
            by_deal = list(self._try(rules, partial(forks, rules, group), deals))
            tips |= {
                habit: _tip(habit, rules, [each[habit] for each in by_deal]) for habit in group
            }
        for tip in map(tips.__getitem__, habits):
            self._report(f"{game.slug}, {tip.seats} seats, {tip.habit}", tip.effect)
            yield tip

    def _arena(self, rules: TrickRules, player: str, others: str, deals: int) -> ArenaResults:
        results = ArenaResults()
        for hands in self._try(rules, partial(rotate, rules, player, others, lively=True), deals):
            results.add(hands)
        return results

    def _try(self, rules: TrickRules, trial: Callable[[int], T], deals: int) -> Iterable[T]:
        numbers = count(_FIRST_DEAL)
        drawn = lively_among(rules, numbers) if rules.variant == _VARIANT else numbers
        return self.each(trial, list(islice(drawn, deals)))

    def _report(self, name: str, stakes: Estimate) -> None:
        self.report(f"{name}: {stakes.mean:+.3f} [{stakes.low:+.3f}, {stakes.high:+.3f}]")


def _tip(habit: TrickHabit, rules: TrickRules, by_deal: list[list[HabitFork]]) -> measured.TrickTip:
    """The hands of a deal count as one sample."""
    seats = rules.seats
    means = [sum(fork.effect for fork in found) / seats for found in by_deal]
    effect, changed = mean_interval(means), [fork for found in by_deal for fork in found]
    example = next((fork for fork in changed if fork.effect * effect.mean > 0), None)
    share = len(changed) / (len(by_deal) * seats)
    return measured.TrickTip(habit, rules.variant, seats, len(by_deal), effect, share, example)
