"""How long the expert of the trick games thinks, in CPU time.

`solitaire measure-tricks` and `solitaire arena` measure how well it plays.
"""

from collections.abc import Iterator
from itertools import count, islice
from time import process_time

from games.benchmarks import Reading
from games.benchmarks._timing import thinking_time
from games.engine.record import Record
from games.engine.tricks import bots
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.lively import lively_among
from games.engine.tricks.pack import PACKS
from games.engine.tricks.review import review_hand
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.solo import Solo

_FIRST_DEAL = 2_000_001


def run(quick: bool) -> Iterator[Reading]:
    bots.warm_up()
    reviews = []
    for rules in (game("redeal", seats) for game in (Solo, Herzblatt) for seats in PACKS):
        deals = list(islice(lively_among(rules, count(_FIRST_DEAL)), 3 if quick else 30))
        times = [each for deal in deals for each in _decision_times(rules, deal)]
        name = f"{rules.slug}, {rules.seats} seats: decision with hint"
        yield thinking_time(name, times, "decisions")
        reviews += [_review_time(rules, deal) for deal in deals[::3]]
    yield _hurry(3 if quick else 30)
    yield Reading(
        "slowest review of a hand", max(reviews), "s", at_most=3, note=f"{len(reviews)} hands"
    )


def _decision_times(rules: TrickRules, deal: int) -> Iterator[float]:
    """At a table of experts. Forced moves would flatter the figure, and are left out."""
    record = Record(rules, deal)
    while (seat := record.state.course.turn) is not None:
        view, started = rules.view(record.state, seat), process_time()
        move = bots.advise(rules, view, lively=True).move
        if len(rules.options(view)) > 1:
            yield process_time() - started
        record = record.play(move)


def _hurry(hands: int) -> Reading:
    """Both decide the same positions."""
    seconds = {"hurried": 0.0, "expert": 0.0}
    for rules in (Solo("redeal", 4), Herzblatt("redeal", 4)):
        for deal in islice(lively_among(rules, count(_FIRST_DEAL)), hands):
            record = Record(rules, deal)
            while (seat := record.state.course.turn) is not None:
                for name in seconds:
                    started = process_time()
                    move = bots.choose(name, rules, rules.view(record.state, seat), lively=True)
                    seconds[name] += process_time() - started
                record = record.play(move)
    return Reading("four seats: hurried / expert", seconds["hurried"] / seconds["expert"], "times")


def _review_time(rules: TrickRules, deal: int) -> float:
    """For a Vorhand who plays at random, which leaves the most to remark on."""
    record = Record(rules, deal)
    while (seat := record.state.course.turn) is not None:
        view = rules.view(record.state, seat)
        record = record.play(bots.choose("casual" if seat else "random", rules, view))
    started = process_time()
    review_hand(record, 0, lively=True)
    return process_time() - started
