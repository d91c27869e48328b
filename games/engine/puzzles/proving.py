"""Turns an exact search into a puzzle, and throws out those that are dull or obscure."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import log2
from typing import Any, NamedTuple, Protocol

from games.engine.game import AnyRules, Move
from games.engine.puzzles.puzzle import Branch, Choice, Idea, Puzzle, ideas_of
from games.engine.record import AnyRecord

LEAST_CHANCE = 0.5
LEAST_LEAD = 0.25
"""Of best play over the simple player's."""
LEAST_LOSS = 0.1
"""A wrong move that costs less would be a quibble."""
_MOST_CHOICES = 60
_LENGTHS = range(2, 17)
_EASIEST, _PER_HALVING, _PER_MOVE, _FOR_ODDS, _HARDEST = 500, 200, 20, 200, 2400
_LEAST_RATINGS = (0, 900, 1100)


class TooLarge(Exception):
    """No person could see through this position."""


class Step(NamedTuple):
    replies: Sequence[Move]
    state: Any
    """Where the player moves next, or None if the puzzle is over."""


class Search(Protocol):
    rules: AnyRules
    ideas: Mapping[str, Idea]

    def key(self, state: Any) -> Hashable: ...

    def label(self, move: Move) -> str: ...

    def view(self, state: Any) -> Any: ...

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
    if any(best - LEAST_LOSS < each < best for each in others) or length not in _LENGTHS:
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
    return _proven(picked) if picked else None


def _proven(candidate: Candidate) -> Puzzle:
    search, record, rating, choices = candidate
    best = max(search.chances(record.state).values())
    return Puzzle(
        variant=record.rules.variant,
        seats=getattr(record.rules, "seats", None),
        deal=record.number,
        moves=" ".join(record.moves),
        chance=best,
        simple_chance=_simple_chance(search, record.state),
        rating=rating,
        ideas=_ideas(search, list(_main_way(search, record.state))),
        proof=_proof(search, choices, best),
    )


def _simple_way(search: Search, state: Any) -> Iterator[tuple[Any, Move]]:
    while state is not None:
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
        return Branch(chance, " ".join(map(search.label, line)), leads_to)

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


def _ideas(search: Search, way: list[tuple[Any, Move]]) -> dict[str, Move]:
    """First what tells the right move from the simple player's, then from the other traps.

    An idea that also speaks for a wrong move is only told if there is no other.
    """
    telling: dict[str, Move] = {}
    others: dict[str, Move] = {}
    vague: dict[str, Move] = {}
    for state, right in way:
        chances, view = search.chances(state), search.view(state)
        bad = [move for move in chances if chances[move] < chances[right]]
        for wrong in bad:
            found = telling if wrong == search.simple_move(state) else others
            for name in ideas_of(search.ideas, search.rules, view, right, wrong):
                misleads = any(search.ideas[name](search.rules, view, move, right) for move in bad)
                (vague if misleads else found).setdefault(name, right)
    clear = telling | {name: move for name, move in others.items() if name not in telling}
    return clear or dict(list(vague.items())[:1])
