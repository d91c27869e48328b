"""Where the expert, knowing only what a seat knew, would have done better."""

from typing import NamedTuple

from games.engine.game import Advice, Move
from games.engine.intervals import mean_interval
from games.engine.record import Record
from games.engine.tricks.bots import advise
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.state import State, View

_GAIN_THAT_MATTERS = 0.1
"""In stakes, for each player with whom the seat settles."""
_FEWEST_LAYOUTS = 8
"""A search that runs out of work sooner gives no ground for a remark."""


class Remark(NamedTuple):
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nobody needs here.
    """The place of the move in the record's moves."""
    played: Move
    advice: Advice
    gain: float
    """The stakes that the advice earns over the move played, on average."""


def review_hand(record: Record[State, View], seat: int, *, lively: bool = False) -> list[Remark]:
    from games.engine.tricks.expert.decision import gains

    rules = record.rules
    assert isinstance(rules, TrickRules)
    remarks = []
    for index, (state, played) in enumerate(zip(record.states(), record.moves, strict=False)):
        if state.course.turn != seat:
            continue
        view = rules.view(state, seat)
        advice = advise(rules, view, lively=lively)
        if advice.move == played:
            continue
        samples = gains(rules, view, advice.move, played, lively)
        if len(samples) < _FEWEST_LAYOUTS:
            continue
        gain, low, _ = mean_interval(samples)
        defending = view.course.phase == "playing" and view.course.soloist not in (None, seat)
        if low > 0 and gain >= _GAIN_THAT_MATTERS * (1 if defending else rules.seats - 1):
            remarks.append(Remark(index, played, advice, gain))
    return remarks
