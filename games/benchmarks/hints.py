"""How long patience hints and reviews take, in CPU time, and whether their chances come true.

Also how often the hints win, where that has a target.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean

from games.benchmarks import Reading
from games.benchmarks._timing import thinking_time, timed
from games.boards.catalog import PATIENCE_GAMES
from games.engine.patience import advising, solving
from games.engine.patience.playing import play
from games.engine.patience.review import review_round
from games.engine.patience.rules import AnyPatience
from games.engine.record import Record
from games.measured.verdicts import name_of

_FIRST_DEAL = 2_000_001
# Aces Up is won so rarely that it takes more rounds to tell.
_ROUNDS = {"aces-up": 10_000}
_USUAL_ROUNDS = 1000
_BANDS = (0.02, 0.1, 0.3, 0.6, 0.9)
# In percent; None for twice as many as the simple player wins.
_LEAST_WINS = {
    "klondike.standard": 50,
    "klondike.draw-three": 40,
    "freecell.standard": 99.9,
    "tripeaks.standard": None,
}
_played = cache(play)


def run(quick: bool) -> Iterator[Reading]:
    solving.warm_up()
    advising.warm_up()
    for game in PATIENCE_GAMES.values():
        rules = game.rules()
        deals = range(_FIRST_DEAL, _FIRST_DEAL + (1 if quick else 8))
        # Random play leads where a beginner asks for help, and leaves the most to review.
        rounds = [
            Record(rules, deal, play(rules, player, deal).moves)
            for deal in deals
            for player in ("advisor", "random")
        ]
        views = [rules.view(state) for record in rounds for state in list(record.states())[:-1]]
        times = [timed(advising.advise, rules, view)[0] for view in views]
        yield thinking_time(f"{rules.slug}: hint", times, "hints")
        slowest = max(timed(review_round, record)[0] for record in rounds)
        note = f"{len(rounds)} rounds"
        yield Reading(f"{rules.slug}: slowest review", slowest, "s", at_most=3, note=note)
        if rules.hides_cards:
            count = _ROUNDS.get(rules.slug, _USUAL_ROUNDS)
            yield from _calibration(rules, count // (20 if quick else 1))
        for each in map(game.rules, game.rules.variants):
            if name_of(each) in _LEAST_WINS:
                yield _wins(each, _USUAL_ROUNDS // (20 if quick else 1))


def _wins(rules: AnyPatience, rounds: int) -> Reading:
    deals, name = range(_FIRST_DEAL, _FIRST_DEAL + rounds), name_of(rules)
    simple, hinted = (
        100 * fmean(_played(rules, player, deal).status == "won" for deal in deals)
        for player in ("greedy", "advisor")
    )
    note = f"{rounds} rounds, of which greedy wins {simple:.1f}%"
    return Reading(
        f"{name}: won by the hints", hinted, "%", _LEAST_WINS[name] or 2 * simple, note=note
    )


def _calibration(rules: AnyPatience, rounds: int) -> Iterator[Reading]:
    """One hint from each round, so that the trials are independent.

    Its place is drawn without regard to the round's length, which would give the result away.
    """
    bands: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    random = Random(0)
    for deal in range(_FIRST_DEAL, _FIRST_DEAL + rounds):
        played, place = _played(rules, "advisor", deal), random.randrange(len(rules.pack))
        if place < len(played.moves):
            state = Record(rules, deal, played.moves[:place]).state
            chance = advising.advise(rules, rules.view(state)).chance
            if chance is not None and 0 < chance < 1:
                bands[bisect(_BANDS, chance)].append((chance, played.status == "won"))
    for band, hints in sorted(bands.items()):
        low, high = (0, *_BANDS, 1)[band : band + 2]
        said, won = fmean(chance for chance, _ in hints), fmean(won for _, won in hints)
        error = sqrt(sum(chance * (1 - chance) for chance, _ in hints)) / len(hints)
        yield Reading(
            f"{rules.slug}: chances of {low:.0%} to {high:.0%} are off by",
            abs(won - said) / error,
            "sigma",
            at_most=3,
            note=f"{len(hints)} hints said {said:.1%}, and {won:.1%} were won",
        )
