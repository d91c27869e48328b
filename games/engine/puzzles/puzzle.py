"""A puzzle carries its proof, so a try is judged by looking up and never by searching."""

from bisect import bisect
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from msgspec import Struct

from games.engine.game import AnyRules, Move

Facts: TypeAlias = dict[str, Any]
"""The cards and numbers that an idea's sentence names."""
Idea: TypeAlias = Callable[[Any, Any, Move, Move], Facts | bool | None]
"""Given the rules, the view, a right move and a wrong one: true if it tells them apart."""
Label: TypeAlias = Callable[[Move], str]
"""Gives one name to moves that differ in nothing that matters."""


class Branch(Struct, frozen=True, array_like=True, omit_defaults=True):
    """What comes of a move."""

    chance: float
    line: str = ""
    """After a right move the other seats' replies; after a wrong one the best that is left."""
    leads_to: int | None = None
    """The place of the next choice in the proof, unless the try ends here."""
    ideas: dict[str, str] = {}
    """Each with the label of a move that it tells from this one: a wrong one, if this is right."""


Choice: TypeAlias = dict[str, Branch]
"""The legal moves of a position on a right line, by their labels."""


class Puzzle(Struct, frozen=True, omit_defaults=True, kw_only=True):
    id: int = 0
    variant: str
    seats: int | None = None
    deal: int
    moves: str
    chance: float
    simple_chance: float
    """The simple player's, with best play once a new card has shown."""
    rating: int
    ideas: dict[str, tuple[Move, Move]]
    """Each with the right and the wrong move that it tells apart, the most telling first."""
    retired: bool = False
    """It still opens, but is neither picked nor listed."""
    proof: list[Choice]


def level_of(rating: int) -> int:
    """Easy, medium or hard, from 0."""
    return bisect((1000, 1400), rating)


def ideas_of(
    ideas: Mapping[str, Idea], rules: AnyRules, view: Any, right: Move, wrong: Move
) -> list[str]:
    return [name for name, fits in ideas.items() if fits(rules, view, right, wrong)]


def facts_of(idea: Idea, rules: AnyRules, view: Any, right: Move, wrong: Move) -> Facts:
    """Unless the idea names others, the right move takes `card` to `place`, and the wrong one
    `other` to `other_place`."""
    found = idea(rules, view, right, wrong)
    moved = {"card": right[:2], "place": right[3:], "other": wrong[:2], "other_place": wrong[3:]}
    return moved | (found if isinstance(found, dict) else {})


def prefers(score: Callable[[Any, Any, Move], float | None]) -> Idea:
    """The idea that a higher score is better. A move without a score is not compared."""

    def fits(rules: Any, view: Any, right: Move, wrong: Move) -> Facts | None:
        high, low = score(rules, view, right), score(rules, view, wrong)
        is_better = high is not None and low is not None and high > low
        return {"high": high, "low": low} if is_better else None

    return fits


def spelled_out(rules: AnyRules, state: Any, labels: Iterable[str], label: Label) -> list[Move]:
    moves = []
    for wanted in labels:
        moves.append(next(move for move in rules.legal_moves(state) if label(move) == wanted))
        state = rules.apply(state, moves[-1])
    return moves
