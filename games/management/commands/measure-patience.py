from collections.abc import Iterator
from functools import partial
from statistics import fmean

from games.boards.catalog import measured_patience
from games.engine.intervals import Estimate, mean_interval, share_estimate
from games.engine.patience.catalog import parts_of
from games.engine.patience.parts import needed
from games.engine.patience.playing import play
from games.engine.patience.rules import AnyPatience
from games.engine.patience.strategies import Habit
from games.engine.patience.trials import Outcome, fork, outcomes
from games.management.generating import GeneratingCommand, measurements_of
from games.measured import files
from games.measured import patience as measured

_MOST_DEALS_NEVER_LOST = 50
# Random play and the other variants are measured on a tenth of the deals, if that is enough.
_DIVISOR, _LEAST_DEALS = 10, 1000


class Command(GeneratingCommand[AnyPatience]):
    help = "Measures the players and tips of the patience games, and rebuilds the pages' figures."
    games = measured_patience()
    parts = ("skill", "tips")
    size_help = "deals"
    default_folder = measured.FOLDER

    def generate(self, game: type[AnyPatience], part: str) -> None:
        rows = self._skills(game) if part == "skill" else self._tips(game)
        files.write(self.folder, game.slug, part, list(rows), self.made_by(self.size))

    def _skills(self, game: type[AnyPatience]) -> Iterator[measured.Skill]:
        measurements = measurements_of(game)
        deals = self.size or measurements.skill_deals
        fewer = max(deals // _DIVISOR, min(deals, _LEAST_DEALS))
        yield self._skill(game(), "random", fewer)
        yield self._skill(game(), "greedy", deals)
        yield self._skill(game(), "advisor", deals)
        for rules in map(game, game.variants[1:]):
            most = _MOST_DEALS_NEVER_LOST if rules.variant in measurements.never_lost else deals
            yield self._skill(rules, "advisor", min(most, fewer))

    def _skill(self, rules: AnyPatience, player: str, deals: int) -> measured.Skill:
        rounds = self.each(partial(play, rules, player), range(1, deals + 1))
        left = [played.cards_left for played in rounds]
        won = share_estimate(left.count(0), deals)
        self.report(
            f"{rules.slug}.{rules.variant}, {player}: {won.mean:.2%} "
            f"[{won.low:.2%}, {won.high:.2%}] of {deals:,}, {fmean(left):.2f} cards left"
        )
        return measured.Skill(rules.variant, player, deals, won, fmean(left))

    def _tips(self, game: type[AnyPatience]) -> Iterator[measured.Tip]:
        rules, deals = game(), self.size or measurements_of(game).tip_deals
        habits = needed(parts_of(rules).strategies)().HABITS
        by_deal = self.each(partial(outcomes, rules, habits), range(1, deals + 1))
        shown: set[int] = set()
        for habit, found in zip(habits, zip(*by_deal, strict=True), strict=True):
            tip = _tip(rules, habit, found, shown)
            shown |= {tip.example.deal} if tip.example else set()
            self.report(
                f"{rules.slug}, {habit.name}: wins {_signed(tip.wins, '+.2%')}, "
                f"cards left {_signed(tip.cards_left, '+.2f')}"
            )
            yield tip


def _tip(
    rules: AnyPatience, habit: Habit, found: tuple[Outcome, ...], shown: set[int]
) -> measured.Tip:
    """Its example is none of the deals that earlier tips have `shown`."""
    tip = measured.Tip(
        *habit,
        deals=len(found),
        won_with=fmean(each.cards_with == 0 for each in found),
        won_without=fmean(each.cards_without == 0 for each in found),
        wins=mean_interval([each.wins_gained for each in found]),
        cards_left=mean_interval([each.cards_added for each in found]),
        changed=fmean(each.changed for each in found),
        example=None,
    )
    helps = tip.cards_left.mean < 0 if tip.helps is None else tip.helps
    typical = [
        (not each.wins_gained, deal)
        for deal, each in enumerate(found, 1)
        if each.cards_added and (each.cards_added < 0) == helps and deal not in shown
    ]
    return tip._replace(example=fork(rules, habit, min(typical)[1])) if typical else tip


def _signed(effect: Estimate, form: str) -> str:
    return f"{effect.mean:{form}} [{effect.low:{form}}, {effect.high:{form}}]"
