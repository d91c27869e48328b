"""What the coach has to say: the ideas in its hints, and its reviews of weaker players."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from games.benchmarks import Reading
from games.boards.catalog import measured_patience
from games.engine.patience.advising import Coach
from games.engine.patience.catalog import parts_of
from games.engine.patience.parts import needed
from games.engine.patience.playing import play
from games.engine.patience.review import review_round
from games.engine.patience.rules import AnyPatience
from games.engine.record import AnyRecord, Record
from games.measured.grades import graded_deals
from games.measured.verdicts import winnable_deals

_ROUNDS, _HABIT_ROUNDS = 20, 5


def run(quick: bool) -> Iterator[Reading]:
    for game in measured_patience().values():
        rules = game.rules()
        deals = winnable_deals(rules)[-(2 if quick else _ROUNDS) :]
        yield from _ideas([_round(rules, "advisor", deal) for deal in deals], rules)
        for player, most in (("random", 50), ("greedy", None), ("advisor", None)):
            found = [review_round(_round(rules, player, deal)).accuracy for deal in deals]
            rated = [one for one in found if one is not None]
            mean, note = 100 * fmean(rated or [0]), f"{len(rated)} rounds"
            yield Reading(f"{rules.slug}: accuracy of {player}", mean, "%", None, most, note)
        if not quick:
            yield from _habits(rules)


def _round(rules: AnyPatience, player: str, deal: int) -> AnyRecord:
    return Record(rules, deal, play(rules, player, deal).moves)


def _ideas(rounds: list[AnyRecord], rules: AnyPatience) -> Iterator[Reading]:
    coach = Coach(rules)
    states = (state for record in rounds for state in record.states() if rules.legal_moves(state))
    ideas = Counter(rival.idea for one in states if (rival := coach.hint(rules.view(one)).rival))
    choices, _ = ideas.total() or 1, ideas.pop("", 0)
    name, note = f"{rules.slug}: hints that name an idea", f"of {choices} where the choice matters"
    yield Reading(name, 100 * ideas.total() / choices, "%", at_least=70, note=note)
    for idea, count in ideas.most_common(1):
        share = 100 * count / ideas.total()
        yield Reading(f"{rules.slug}: the commonest idea", share, "%", at_most=50, note=idea)


def _habits(rules: AnyPatience) -> Iterator[Reading]:
    """Easy deals that a mistake of the strategy page loses."""
    for habit in needed(parts_of(rules).strategies)().HABITS:
        if not habit.is_mistake:
            continue
        told: list[bool] = []
        for deal in graded_deals(rules, "easy")[:100]:
            if len(told) < _HABIT_ROUNDS and play(rules, habit.player, deal).status == "lost":
                review = review_round(_round(rules, habit.player, deal))
                named = [*(review.habit or ()), *(one.idea for one in review.mistakes)]
                told.append(habit.name in named)
        name = f"{rules.slug}: reviews that name {habit.name}"
        yield Reading(name, sum(told), "rounds", note=f"of {len(told)} lost that way")
