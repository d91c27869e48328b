"""Looks back at a round: where it was lost in hindsight, and which moves were bad when made."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from math import inf
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from games.engine.game import Move
from games.engine.notation import MAX_MOVES
from games.engine.patience.advising import Coach, Hint
from games.engine.patience.catalog import parts_of
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import Verdict, solve
from games.engine.patience.strategies import Rating
from games.engine.record import Record

# For all searches with open cards together: about a second and a half in the slowest solver.
_MOST_NODES = 4_000_000
# A mistake gives up this share of the chance, or else this much of it outright.
_SHARE_LOST, _CHANCE_LOST = 1 / 4, 0.15
_MOST_MISTAKES = 8
# A habit shows so often at least, and in this share of the choices that allow it.
_FEWEST_TIMES, _SHARE_OF_A_HABIT = 2, 0.9
# These bound the time that the longest round takes.
_MOST_CHOICES, _MOST_GUESSES, _LAST_OPEN_CHOICES, _CURVE_POINTS = 500, 100, 8, 100


class Mistake(NamedTuple):
    place: int
    """The index of the move in the record."""
    better: Move
    chance_before: float
    chance_after: float
    """What the move was worth before it showed any card."""
    idea: str = ""
    """What tells the better move from it, where one of the game's ideas does."""

    @property
    def cost(self) -> float:
        return self.chance_before - self.chance_after


class Pattern(NamedTuple):
    name: str
    times: int
    out_of: int = 0
    """The choices that allowed a bad habit; none for an idea that several slips missed."""


@dataclass(frozen=True)
class Review:
    chances: tuple[float | None, ...]
    """The fair chance to win, at even steps from the start to the end."""
    start: Verdict
    lost_at: int | None
    """The index of the move after which open cards no longer win, if they ever did."""
    is_certain: bool
    """False if a search gave up, so that the round was lost no later than `lost_at`, if at all."""
    mistakes: tuple[Mistake, ...]
    """The most costly first."""
    last_winnable: int = -1
    """The number of moves up to which open cards are known to win."""
    accuracy: float | None = None
    """1 if no move lost any chance, and 0 if they lost all that was at stake."""
    habit: Pattern | None = None


class _Choice(NamedTuple):
    place: int
    view: Any
    move: Move
    legal: list[Move]


class Hindsight(NamedTuple):
    """Positions by their number of moves. Those between the two are not settled."""

    last_winnable: int
    first_lost: int

    def chance(self, played: int) -> float | None:
        return 1.0 if played <= self.last_winnable else 0.0 if played >= self.first_lost else None


def review_round(record: Record[AnyPatience]) -> Review:
    rules = record.rules
    states, known, coach = list(record.states()), hindsight(record), Coach(rules)
    was_lost = known.last_winnable >= 0 and known.first_lost < len(states)
    choices = _choices(rules, states, record.moves)
    if rules.hides_cards:
        judged = choices[:_MOST_CHOICES]
        slips = {one.place: slip for one in judged if (slip := _slip(coach, one))}
        lost = sum(slip.cost for slip in slips.values())
        if len(record.moves) >= MAX_MOVES and record.status == "playing":
            lost += _fair_chance(coach, states[-1]) or 0
    else:
        judged = [one for one in choices if one.place <= known.last_winnable][-_LAST_OPEN_CHOICES:]
        fatal = [one for one in judged if one.place == known.first_lost - 1 and was_lost]
        slips = {one.place: Mistake(one.place, coach.choose(one.view).move, 1, 0) for one in fatal}
        lost = record.status == "lost" or was_lost
    ideas = {one.place: coach.ideas(one.view, one.move) for one in judged if one.place in slips}
    habit = _habit(coach, choices[:_MOST_CHOICES], chain(*ideas.values()))
    mistakes = [
        slip._replace(idea=min(ideas[place], key=lambda one: one not in (habit or ()), default=""))
        for place, slip in slips.items()
        if _is_mistake(slip.chance_before, slip.chance_after)
    ]
    places = [round(step * len(record.moves) / _CURVE_POINTS) for step in range(_CURVE_POINTS + 1)]
    verdicts: dict[float | None, Verdict] = {1: "winnable", 0: "unwinnable", None: "unknown"}
    return Review(
        tuple(
            _fair_chance(coach, states[place]) if rules.hides_cards else known.chance(place)
            for place in (places if len(states) > len(places) else range(len(states)))
        ),
        verdicts[known.chance(0)],
        known.first_lost - 1 if was_lost else None,
        known.first_lost == known.last_winnable + 1,
        tuple(sorted(mistakes, key=lambda one: -one.cost)[:_MOST_MISTAKES]),
        known.last_winnable,
        _accuracy(coach, judged, lost, record.status == "won"),
        habit,
    )


def judge_move(rules: AnyPatience, view: Any, move: Move | None) -> tuple[Hint, bool | None]:
    """The hint, and whether the move is no mistake beside it; None if the search gives up."""
    coach = Coach(rules)
    hint = coach.hint(view)
    if move is None or move == hint.move:
        return hint, True
    if hint.chance is None or (after := coach.chance(view, move)) is None:
        return hint, None
    return hint, not (coach.is_worse(view, move) and _is_mistake(hint.chance, after))


def hindsight(record: Record[AnyPatience]) -> Hindsight:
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


def _choices(rules: AnyPatience, states: list[Any], moves: Iterable[Move]) -> list[_Choice]:
    """A dawdler comes by the same choice many times, and only the first counts."""
    found: dict[tuple[Any, Move], _Choice] = {}
    for place, (state, move) in enumerate(zip(states, moves, strict=False)):
        if len(legal := rules.legal_moves(state)) > 1:
            view = rules.view(state)
            found.setdefault((view, move), _Choice(place, view, move, legal))
    return [*found.values()]


def _fair_chance(coach: Coach, state: Any) -> float | None:
    status = coach.rules.status(state)
    return coach.chance(coach.rules.view(state)) if status == "playing" else float(status == "won")


def _is_mistake(before: float, after: float) -> bool:
    return before - after >= min(before * _SHARE_LOST, _CHANCE_LOST)


def _slip(coach: Coach, choice: _Choice) -> Mistake | None:
    """Any loss of chance that the coach can tell, however small."""
    view, better = choice.view, coach.choose(choice.view).move
    if better == choice.move or not coach.is_worse(view, choice.move):
        return None
    before, after = coach.chance(view, better) or 0, coach.chance(view, choice.move) or 0
    return Mistake(choice.place, better, before, after)


def _habit(coach: Coach, choices: list[_Choice], missed: Iterable[str]) -> Pattern | None:
    """A bad habit is read from the moves, since each may cost too little to tell. Without one,
    it is the idea that the slips missed most often."""
    strategies = parts_of(coach.rules).strategies
    leanings = strategies().LEANINGS if strategies else {}
    found = [pattern for one in leanings.items() if (pattern := _pattern(coach, choices, *one))]
    counts = Counter(idea for idea in missed if idea not in leanings).items()
    found = found or [Pattern(idea, times) for idea, times in counts if times >= _FEWEST_TIMES]
    return max(found, key=lambda one: one.times, default=None)


def _pattern(coach: Coach, choices: list[_Choice], name: str, leaning: Rating) -> Pattern | None:
    """Where the same moves stay on offer, the last choice among them counts."""
    chances: dict[frozenset[Move], _Choice | None] = {}
    for choice in choices:
        leanings = ((move, leaning(coach.rules, choice.view, move)) for move in choice.legal)
        rated = {move: far for move, far in leanings if far is not None}
        if choice.move in rated and len(set(rated.values())) > 1:
            chances[frozenset(rated)] = (
                choice if rated[choice.move] == max(rated.values()) else None
            )
    shown = [*filter(None, chances.values())]
    is_steady = len(shown) >= max(_FEWEST_TIMES, _SHARE_OF_A_HABIT * len(chances))
    # What the hints would have done each time is not held against the player.
    if is_steady and any(coach.choose(one.view).move != one.move for one in shown):
        return Pattern(name, len(shown), len(chances))
    return None


def _accuracy(coach: Coach, choices: list[_Choice], lost: float, is_won: bool) -> float | None:
    """What guessing loses is taken from a few moves of each choice. None without a stake."""
    if is_won and not lost:
        return 1.0
    dice, rules, at_stake = Random(0), coach.rules, 0.0
    # A move that the table can make by itself takes no skill, and Aces Up is mostly such moves.
    for choice in (one for one in choices if not rules.automatic_move(rules.imagined(one.view))):
        count = min(max(_MOST_GUESSES // len(choices), 1), len(choice.legal), 3)
        slips = (
            _slip(coach, choice._replace(move=one)) for one in dice.sample(choice.legal, count)
        )
        at_stake += fmean(slip.cost if slip else 0 for slip in slips)
    if max(at_stake, lost) == 0:
        return None
    # Where most moves can wait, as in Klondike, guessing loses little, but the round was at stake.
    return 1 - lost / max(at_stake, lost, *(coach.chance(one.view) or 0 for one in choices[:1]))
