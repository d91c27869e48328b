"""Where the expert, knowing only what a seat knew, would have done better."""

from typing import NamedTuple

from games.engine.game import Advice, Move
from games.engine.intervals import mean_interval
from games.engine.record import Record
from games.engine.tricks.bots import advise
from games.engine.tricks.ideas import ideas_in_view
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.state import View

_GAIN_THAT_MATTERS = 0.1
"""In stakes, for each player with whom the seat settles."""
_WIN_TO_LOSS = 3
_FEWEST_LAYOUTS = 8
"""A search that runs out of work sooner gives no ground for a remark."""


class Remark(NamedTuple):
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nobody needs here.
    """The place of the move in the record's moves."""
    played: Move
    advice: Advice
    gain: float
    """The stakes that the advice earns over the move played, on average."""
    share: float = 0
    """The gain, as a share of the step from a loss to a win."""
    idea: str = ""
    """For a card in a game with a soloist; else the part of the hand."""


def review_hand(record: Record[TrickRules], seat: int, *, lively: bool = False) -> list[Remark]:
    rules, remarks = record.rules, []
    for index, (state, played) in enumerate(zip(record.states(), record.moves, strict=False)):
        if state.course.turn != seat:
            continue
        view = rules.view(state, seat)
        advice = advise(rules, view, lively=lively)
        if gain := _clear_gain(rules, view, advice.move, played, lively):
            kind = _kind(rules, view, advice.move, played)
            share = min(1, gain / (_WIN_TO_LOSS * _settles_with(view)))
            remarks.append(Remark(index, played, advice, gain, share, kind))
    return remarks


def accuracy_of(record: Record[TrickRules], seat: int, remarks: list[Remark]) -> float | None:
    """The share of a win that a move kept, on average over the seat's real choices."""
    own = (state for state in record.states() if state.course.turn == seat)
    choices = sum(len(record.rules.legal_moves(state)) > 1 for state in own)
    return 1 - sum(remark.share for remark in remarks) / choices if choices else None


def judge_move(
    rules: TrickRules, view: View, move: Move | None, lively: bool
) -> tuple[Advice, bool | None]:
    """The hint, and whether the move is not clearly worse."""
    advice = advise(rules, view, lively=lively)
    return advice, move is None or not _clear_gain(rules, view, advice.move, move, lively)


def _kind(rules: TrickRules, view: View, better: Move, played: Move) -> str:
    if view.course.phase != "playing":
        return view.course.phase
    if view.course.soloist is None:
        return "last-trick"
    return ideas_in_view(rules, view, better, played)[0]


def _settles_with(view: View) -> int:
    defending = view.course.phase == "playing" and view.course.soloist not in (None, view.seat)
    return 1 if defending else view.course.seats - 1


def _clear_gain(rules: TrickRules, view: View, better: Move, played: Move, lively: bool) -> float:
    from games.engine.tricks.expert.decision import gains

    samples = [] if better == played else gains(rules, view, better, played, lively)
    if len(samples) < _FEWEST_LAYOUTS:
        return 0
    gain, low, _ = mean_interval(samples)
    return gain if low > 0 and gain >= _GAIN_THAT_MATTERS * _settles_with(view) else 0
