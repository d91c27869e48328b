"""Looks back at a round: where it was lost in hindsight, and which moves were bad when made."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import inf
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

from games.engine.game import Advice, Move
from games.engine.patience import advising
from games.engine.patience.catalog import parts_of
from games.engine.patience.rules import AnyPatience, PatienceRules
from games.engine.patience.solving import Verdict, solve
from games.engine.puzzles.puzzle import ideas_of
from games.engine.record import AnyRecord

# For all searches with open cards together: about a second and a half in the slowest solver.
_MOST_NODES = 4_000_000
# A mistake gives up this share of the chance, or else this much of it outright.
_SHARE_LOST, _CHANCE_LOST = 1 / 3, 0.15

_Chance: TypeAlias = Callable[..., float | None]
"""Of a view, or of a move in it."""


@dataclass(frozen=True)
class Mistake:
    place: int
    """The index of the move in the record."""
    advice: Advice
    chance_before: float
    chance_after: float
    """What the move was worth before it showed any card."""
    idea: str = ""
    """What tells the hint from the move, where one of the game's ideas does."""


@dataclass(frozen=True)
class Review:
    chances: tuple[float | None, ...]
    """The fair chance to win at each position, from the start to the one after the last move."""
    start: Verdict
    lost_at: int | None
    """The index of the move after which open cards no longer win, if they ever did."""
    is_certain: bool
    """False if a search gave up, so that the round was lost no later than `lost_at`, if at all."""
    mistakes: tuple[Mistake, ...]
    last_winnable: int = -1
    """The number of moves up to which open cards are known to win."""
    accuracy: float | None = None
    """The share of the chance that a move kept, on average over the real choices."""


class Hindsight(NamedTuple):
    """Positions by their number of moves. Those between the two are not settled."""

    last_winnable: int
    first_lost: int

    def chance(self, played: int) -> float | None:
        return 1.0 if played <= self.last_winnable else 0.0 if played >= self.first_lost else None


def review_round(record: AnyRecord) -> Review:
    rules = record.rules
    if not isinstance(rules, PatienceRules):
        raise TypeError(f"{rules.slug} is not a patience game")
    states, known = list(record.states()), hindsight(record)
    was_lost = known.last_winnable >= 0 and known.first_lost < len(states)
    lost_at = known.first_lost - 1 if was_lost else None
    is_certain = known.first_lost == known.last_winnable + 1
    if rules.hides_cards:
        chance = cache(lambda view, move=None: advising.chance(rules, view, move))
        chances, mistakes = _judged_fairly(rules, record, states, chance)
        kept = _kept_shares(rules, record, states, chance)
    else:
        chances, mistakes = list(map(known.chance, range(len(states)))), []
        safe = states[: max(known.last_winnable, 0)]
        kept = [1.0 for state in safe if rules.legal_moves(state)[1:]] + [0.0] * was_lost
        if lost_at is not None and is_certain:
            view, move = rules.view(states[lost_at]), record.moves[lost_at]
            if (advice := advising.advise(rules, view)).chance == 1:
                mistakes = [Mistake(lost_at, advice, 1.0, 0.0, _idea(rules, view, advice, move))]
    verdicts: dict[float | None, Verdict] = {1: "winnable", 0: "unwinnable", None: "unknown"}
    return Review(
        tuple(chances),
        verdicts[known.chance(0)],
        lost_at,
        is_certain,
        tuple(mistakes),
        known.last_winnable,
        fmean(kept or [1]) if record.moves and (kept or known.chance(0) is not None) else None,
    )


def judge_move(rules: AnyPatience, view: Any, move: Move | None) -> tuple[Advice, bool | None]:
    """The hint, and whether the move is no mistake beside it; None if the search gives up."""
    advice = advising.advise(rules, view)
    if move in (None, advice.move):
        return advice, True
    before, after = advising.chance(rules, view), advising.chance(rules, view, move)
    if before is None or after is None:
        return advice, None
    return advice, not _is_clear_loss(rules, before, after)


def hindsight(record: AnyRecord) -> Hindsight:
    """Asks about the end and the start, and then halves what lies between.

    Whatever leads to a winnable position is winnable too. Where a search gives up, the later
    positions come first, since they are smaller; the earlier ones get what is left.
    """
    end, nodes = len(record.moves), _MOST_NODES
    winnable, lost = -1, end + 1
    unsettled: list[int] = []
    ends = [0, end]
    while nodes > 0:
        bounds = [winnable, *sorted(each for each in unsettled if winnable < each < lost), lost]
        gaps = [(low, high) for low, high in (bounds[:2], bounds[-2:]) if high - low > 1]
        if not gaps:
            break
        played = ends.pop() if ends else sum(gaps[-1]) // 2
        solution = solve(record.until(played), inf, nodes // (2 if played == 0 else 3) + 1)
        nodes -= solution.nodes
        if solution.verdict == "winnable":
            winnable = played
        elif solution.verdict == "unwinnable":
            lost = played
        else:
            unsettled.append(played)
    return Hindsight(winnable, lost)


def _is_clear_loss(rules: AnyPatience, before: float, after: float) -> bool:
    clearly = min(before * _SHARE_LOST, _CHANCE_LOST)
    least = advising.advisor_of(rules).LEAST_MISTAKE
    return before > after and before - after >= max(least, clearly)


def _idea(rules: AnyPatience, view: Any, advice: Advice, move: Move) -> str:
    ideas = endings().ideas if (endings := parts_of(rules).endings) else {}
    return next(iter(ideas_of(ideas, rules, view, advice.move, move)), "")


def _kept_shares(
    rules: AnyPatience, record: AnyRecord, states: list[Any], chance: _Chance
) -> list[float]:
    """How much of the chance each real choice kept, valued before it showed any card.

    Hopeless positions count only in a round that has no others.
    """
    played = zip(states, record.moves, strict=False)
    choices = [(rules.view(state), move) for state, move in played if rules.legal_moves(state)[1:]]
    least = advising.advisor_of(rules).LEAST_MISTAKE
    kept = []
    for view, move in [one for one in choices if (chance(one[0]) or 0) >= least] or choices:
        if before := chance(view):
            after = chance(view, move) or 0
            is_worse = after < before and advising.choose(rules, view).move != move
            kept.append(after / before if is_worse else 1)
    return kept


def _judged_fairly(
    rules: AnyPatience, record: AnyRecord, states: list[Any], chance: _Chance
) -> tuple[list[float | None], list[Mistake]]:
    least = advising.advisor_of(rules).LEAST_MISTAKE
    chances, mistakes = [], []
    for place, (state, move) in enumerate(zip(states, record.moves, strict=False)):
        view = rules.view(state)
        chances.append(before := chance(view))
        if before is None or before < least or len(rules.legal_moves(state)) == 1:
            continue
        after = chance(view, move)
        if after is not None and _is_clear_loss(rules, before, after):
            advice = advising.advise(rules, view)
            if advice.move != move and (advice.chance or 0) > after:
                idea = _idea(rules, view, advice, move)
                mistakes.append(Mistake(place, advice, before, after, idea))
    status = record.status
    chances.append(
        chance(rules.view(states[-1])) if status == "playing" else float(status == "won")
    )
    return chances, mistakes
