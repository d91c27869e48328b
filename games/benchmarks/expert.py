"""How long the expert of the trick games thinks, in CPU time.

`solitaire measure-tricks` and `solitaire arena` measure how well it plays.
"""

from collections.abc import Iterator
from itertools import count, islice

from games.benchmarks import Reading
from games.benchmarks._timing import thinking_time, timed
from games.engine.record import Record
from games.engine.tricks import bots
from games.engine.tricks.arena import rotate
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.lively import lively_among
from games.engine.tricks.pack import PACKS
from games.engine.tricks.review import review_hand
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.solo import Solo

_FIRST_DEAL = 2_000_001


def run(quick: bool) -> Iterator[Reading]:
    bots.warm_up()
    hands, reviews = 3 if quick else 30, []
    for rules in (game("redeal", seats) for game in (Solo, Herzblatt) for seats in PACKS):
        deals = _lively_deals(rules, hands)
        times = [each for deal in deals for each in _decision_times(rules, deal)]
        name = f"{rules.slug}, {rules.seats} seats: decision with hint"
        yield thinking_time(name, times, "decisions")
        reviews += [_review_time(rules, deal) for deal in deals[::3]]
    yield _hurry(hands)
    note = f"{len(reviews)} hands"
    yield Reading("slowest review of a hand", max(reviews), "s", at_most=3, note=note)


def _lively_deals(rules: TrickRules, hands: int) -> list[int]:
    return list(islice(lively_among(rules, count(_FIRST_DEAL)), hands))


def _decision_times(rules: TrickRules, deal: int) -> Iterator[float]:
    """At a table of experts. Forced moves would flatter the figure, and are left out."""
    record = Record(rules, deal)
    while (seat := record.state.course.turn) is not None:
        view = rules.view(record.state, seat)
        seconds, advice = timed(bots.advise, rules, view, lively=True)
        if len(rules.options(view)) > 1:
            yield seconds
        record = record.play(advice.move)


def _hurry(hands: int) -> Reading:
    """Both decide the same positions."""
    seconds = {"hurried": 0.0, "expert": 0.0}
    for rules in (Solo("redeal", 4), Herzblatt("redeal", 4)):
        for deal in _lively_deals(rules, hands):
            record = Record(rules, deal)
            while (seat := record.state.course.turn) is not None:
                view = rules.view(record.state, seat)
                for name in seconds:
                    spent, move = timed(bots.choose, name, rules, view, lively=True)
                    seconds[name] += spent
                record = record.play(move)
    return Reading("four seats: hurried / expert", seconds["hurried"] / seconds["expert"], "times")


def _review_time(rules: TrickRules, deal: int) -> float:
    """For a Vorhand who plays at random, which leaves the most to remark on."""
    moves = rotate(rules, "random", "casual", deal)[0].moves
    return timed(review_hand, Record(rules, deal, moves), 0, lively=True)[0]
