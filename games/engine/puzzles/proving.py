"""Turns an exact search into a puzzle, and throws out those that are dull or obscure."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from math import log2
from typing import Any, NamedTuple, Protocol, TypeAlias

from games.engine.game import Move
from games.engine.puzzles.puzzle import Branch, Choice, Puzzle
from games.engine.record import AnyRecord

LEAST_CHANCE = 0.5
LEAST_LEAD = 0.25
"""Of best play over the simple player's."""
LEAST_LOSS = 0.1
"""A wrong move that costs less would be a quibble."""
_MOST_CHOICES = 60
LENGTHS = range(2, 17)
_EASIEST, _PER_HALVING, _PER_MOVE, _FOR_ODDS, _HARDEST = 500, 200, 20, 200, 2400
_LEAST_RATINGS = (0, 900, 1100)


Way: TypeAlias = list[tuple[Any, Move]]
"""The player's positions, each with the move made there."""


class TooLarge(Exception):
    """No person could see through this position."""


class Step(NamedTuple):
    replies: Sequence[Move]
    state: Any
    """Where the player moves next, or None if the puzzle is over."""


class Search(Protocol):
    lengths: range
    """Of a solution, in the player's own moves."""

    def key(self, state: Any) -> Hashable: ...

    def label(self, move: Move) -> str: ...

    def ideas(self, state: Any, right: Move, wrong: Move) -> list[str]:
        """What tells the two moves apart, the most telling first."""

    def is_dull(self, way: Way) -> bool: ...

    def chances(self, state: Any) -> dict[Move, float]:
        """Of each legal move, with best play afterwards."""

    def step(self, state: Any, move: Move) -> Step: ...

    def line(self, state: Any, move: Move) -> Sequence[Move]:
        """Best play after the move, as far as the puzzle reaches."""

    def simple_move(self, state: Any) -> Move: ...

    def appeal(self, state: Any, move: Move) -> float:
        """How likely somebody who guesses is to try the move, from 0 to 1."""


class Candidate(NamedTuple):
    search: Search
    record: AnyRecord
    rating: int
    choices: list[Any]
    """The positions on the right lines."""


def candidate_at(search: Search, record: AnyRecord) -> Candidate | None:
    """Raises TooLarge."""
    start = record.state
    chances = search.chances(start)
    best = max(chances.values())
    tempting = (move for move, chance in chances.items() if chance < best)
    if best < LEAST_CHANCE or not any(search.appeal(start, move) == 1 for move in tempting):
        return None
    if best - _simple_chance(search, start) < LEAST_LEAD:
        return None
    choices = _choices(search, start, best)
    others = {chance for state in choices for chance in search.chances(state).values()}
    length = len(list(_main_way(search, start)))
    if any(best - LEAST_LOSS < each < best for each in others) or length not in search.lengths:
        return None
    rating = _EASIEST + _PER_HALVING * _halvings(search, start, best) + _PER_MOVE * length
    rating += _FOR_ODDS * bool(others - {0, 1})
    return Candidate(search, record, min(round(rating), _HARDEST), choices)


def pick(candidates: Iterable[Candidate], deal: int) -> Puzzle | None:
    """One puzzle a deal at most: in turn the shortest, and the hardest if it is hard enough."""
    if least := _LEAST_RATINGS[deal % len(_LEAST_RATINGS)]:
        hard = (one for one in candidates if one.rating >= least)
        picked = max(hard, key=lambda one: one.rating, default=None)
    else:
        picked = next(iter(candidates), None)
    return proven(picked) if picked else None


def proven(candidate: Candidate) -> Puzzle:
    search, record, rating, choices = candidate
    best = max(search.chances(record.state).values())
    way = list(_main_way(search, record.state))
    ideas = _ideas(search, way)
    return Puzzle(
        variant=record.rules.variant,
        seats=getattr(record.rules, "seats", None),
        deal=record.number,
        moves=" ".join(record.moves),
        chance=best,
        simple_chance=_simple_chance(search, record.state),
        rating=rating,
        ideas=ideas,
        retired=not ideas or search.is_dull(way),
        proof=_proof(search, choices, best),
    )


def _simple_way(search: Search, state: Any) -> Iterator[tuple[Any, Move]]:
    seen = set()
    while state is not None and search.key(state) not in seen:
        seen.add(search.key(state))
        yield state, (move := search.simple_move(state))
        state = search.step(state, move).state if search.chances(state)[move] else None


def _simple_chance(search: Search, start: Any) -> float:
    return min(search.chances(state)[move] for state, move in _simple_way(search, start))


def _main_way(search: Search, state: Any) -> Iterator[tuple[Any, Move]]:
    """The shortest right line."""
    while state is not None:
        chances = search.chances(state)
        best = max(chances.values())
        right = [move for move, chance in chances.items() if chance == best]
        move = min(right, key=lambda each: len(search.line(state, each)))
        yield state, move
        state = search.step(state, move).state


def _choices(search: Search, start: Any, best: float) -> list[Any]:
    states, seen = [start], {search.key(start)}
    for state in states:
        for move, chance in search.chances(state).items():
            after = search.step(state, move).state if chance == best else None
            if after is not None and search.key(after) not in seen:
                seen.add(search.key(after))
                states.append(after)
        if len(states) > _MOST_CHOICES:
            raise TooLarge
    return states


def _proof(search: Search, choices: list[Any], best: float) -> list[Choice]:
    places = {search.key(state): place for place, state in enumerate(choices)}

    def branch(state: Any, move: Move, chance: float) -> Branch:
        line, after = (
            search.step(state, move) if chance == best else (search.line(state, move), None)
        )
        leads_to = None if after is None else places[search.key(after)]
        ideas = _ideas_of_move(search, state, move)
        return Branch(chance, " ".join(map(search.label, line)), leads_to, ideas)

    return [
        {
            search.label(move): branch(at, move, chance)
            for move, chance in search.chances(at).items()
        }
        for at in choices
    ]


def _halvings(search: Search, start: Any, best: float) -> float:
    """Of the chance to solve the puzzle by guessing."""
    states = {search.key(start): start}

    @cache
    def guessed(key: Hashable) -> float:
        state, right, everything = states[key], 0.0, 0.0
        for move, chance in search.chances(state).items():
            if not (appeal := search.appeal(state, move)):
                continue
            everything += appeal
            if chance < best:
                continue
            if (after := search.step(state, move).state) is not None:
                states.setdefault(search.key(after), after)
                appeal *= guessed(search.key(after))
            right += appeal
        return right / everything

    return -log2(guessed(search.key(start)))


def _ideas(search: Search, way: Way) -> dict[str, tuple[Move, Move]]:
    """First those of the simple player's first slip. None if nothing explains that one."""
    slips = (
        (state, search.simple_move(state)) for state, _ in [*way, *_simple_way(search, way[0][0])]
    )
    state, slip = next((state, move) for state, move in slips if _loss(search, state, move))
    found = _explaining(search, state, slip)
    if not found or _loss(search, state, slip) < LEAST_LEAD:
        return {}
    for state, _ in way:
        for move in search.chances(state):
            if _loss(search, state, move):
                found |= _explaining(search, state, move) | found
    return found


def _loss(search: Search, state: Any, move: Move) -> float:
    chances = search.chances(state)
    return round(max(chances.values()) - chances[move], 5)


def _explaining(search: Search, state: Any, wrong: Move) -> dict[str, tuple[Move, Move]]:
    _, right = next(_main_way(search, state))
    return dict.fromkeys(_telling_apart(search, state, right, wrong), (right, wrong))


def _ideas_of_move(search: Search, state: Any, move: Move) -> dict[str, str]:
    """First against the simple player's move, or against that of the shortest right line."""
    is_wrong = bool(_loss(search, state, move))
    first = next(_main_way(search, state))[1] if is_wrong else search.simple_move(state)
    found: dict[str, str] = {}
    for other in sorted(search.chances(state), key=lambda each: each != first):
        if bool(_loss(search, state, other)) != is_wrong:
            right, wrong = (other, move) if is_wrong else (move, other)
            for name in _telling_apart(search, state, right, wrong):
                found.setdefault(name, search.label(other))
    return found


def _telling_apart(search: Search, state: Any, right: Move, wrong: Move) -> list[str]:
    """Without the ideas that also speak for a wrong move."""
    bad = (move for move in search.chances(state) if _loss(search, state, move))
    misleading = {name for move in bad for name in search.ideas(state, move, right)}
    return [name for name in search.ideas(state, right, wrong) if name not in misleading]
