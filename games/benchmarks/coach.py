"""What the coach has to say: the ideas in its hints, and its reviews of weaker players."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import fmean

from games.benchmarks import Reading
from games.boards.catalog import measured_patience
from games.engine.patience.advising import Coach
from games.engine.patience.catalog import parts_of
from games.engine.patience.parts import needed
from games.engine.patience.playing import play
from games.engine.patience.review import Review, review_round
from games.engine.patience.rules import AnyPatience
from games.engine.record import Record
from games.measured.levels import pool_of
from games.measured.verdicts import winnable_deals

_ROUNDS = 20


def run(quick: bool) -> Iterator[Reading]:
    for game in measured_patience().values():
        rules = game.rules()
        deals = winnable_deals(rules)[-(2 if quick else _ROUNDS) :]
        yield from _ideas([_round(rules, "advisor", deal) for deal in deals], rules)
        named = {}
        for player, most in (("random", 50), ("greedy", None), ("advisor", None)):
            reviews = [review_round(_round(rules, player, deal)) for deal in deals]
            rated = [one.accuracy for one in reviews if one.accuracy is not None]
            mean, note = 100 * fmean(rated or [0]), f"{len(rated)} rounds"
            yield Reading(f"{rules.slug}: accuracy of {player}", mean, "%", None, most, note)
            named[player] = _named(reviews)
        if not quick:
            yield from _habits(rules, named)


def _round(rules: AnyPatience, player: str, deal: int) -> Record[AnyPatience]:
    return Record(rules, deal, play(rules, player, deal).moves)


def _ideas(rounds: list[Record[AnyPatience]], rules: AnyPatience) -> Iterator[Reading]:
    coach = Coach(rules)
    states = (state for record in rounds for state in record.states() if rules.legal_moves(state))
    ideas = Counter(rival.idea for one in states if (rival := coach.hint(rules.view(one)).rival))
    choices, _ = ideas.total() or 1, ideas.pop("", 0)
    name, note = f"{rules.slug}: hints that name an idea", f"of {choices} where the choice matters"
    yield Reading(name, 100 * ideas.total() / choices, "%", at_least=70, note=note)
    for idea, count in ideas.most_common(1):
        share = 100 * count / ideas.total()
        yield Reading(f"{rules.slug}: the commonest idea", share, "%", at_most=50, note=idea)


def _named(reviews: Iterable[Review]) -> Counter[str]:
    return Counter(one.habit.name for one in reviews if one.habit)


def _habits(rules: AnyPatience, others: dict[str, Counter[str]]) -> Iterator[Reading]:
    """Easy deals in which a mistake of the strategy page leaves more cards than `greedy` does."""
    for name in needed(parts_of(rules).strategies)().LEANINGS:
        harmed = (
            deal
            for deal in pool_of(rules, "easy")
            if play(rules, name, deal).cards_left > play(rules, "greedy", deal).cards_left
        )
        reviews = [review_round(_round(rules, name, deal)) for deal in islice(harmed, _ROUNDS)]
        wrongly = ", ".join(f"{others[one][name]} of {one}'s" for one in ("greedy", "advisor"))
        note = f"of {len(reviews)} lost that way; {wrongly}"
        yield Reading(
            f"{rules.slug}: habit {name} told", _named(reviews)[name], "rounds", note=note
        )
