"""Fair hints for the patience games. Numba is loaded only once a hint is asked for."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from games.engine.game import Advice, Move
from games.engine.patience.budget import OutOfBudget
from games.engine.patience.calibration import calibrated
from games.engine.patience.catalog import PARTS, parts_of
from games.engine.patience.exact import ExactSearch
from games.engine.patience.parts import Advisor, needed
from games.engine.patience.rules import DEAL, AnyPatience
from games.engine.puzzles.puzzle import ideas_of

# About a tenth of a second, and more than any puzzle takes.
_MOST_POSITIONS = 5000
_MOST_RIVALS = 3
# An estimate that is less far behind is no reason to prefer a move.
_CLEARLY = 0.9


class Rival(NamedTuple):
    """A tempting move that is worse than the hint."""

    move: Move
    chance: float
    idea: str = ""
    """What tells the two apart, where one of the game's ideas does."""


@dataclass(frozen=True)
class Hint(Advice):
    exact: bool = False
    """Whether the chance is worked out, and not estimated."""
    rival: Rival | None = None
    as_good: Move = ""
    """The most tempting other move, if none was found to be worse."""
    is_forced: bool = False


class Coach:
    """Values moves from a view alone. What it has worked out serves the rest of a round too."""

    def __init__(self, rules: AnyPatience) -> None:
        parts = parts_of(rules)
        self.rules, self.advisor = rules, advisor_of(rules)
        self._endings = parts.endings and parts.endings()
        never_lost = parts.measurements and rules.variant in parts.measurements.never_lost
        self._search = None
        if self._endings and rules.variant not in self._endings.unsearched and not never_lost:
            self._search = ExactSearch(rules, self._endings)
        self._exact, self._estimate = cache(self._exact_chances), cache(self._estimated)
        self.choose = cache(self._choice)

    def hint(self, view: Any) -> Hint:
        advice, rival, as_good = self.choose(view), None, ""
        chance = self.chance(view, advice.move)
        for move in self.rivals(view)[:_MOST_RIVALS] if chance else ():
            if self.is_worse(view, move):
                idea = next(iter(self.ideas(view, move)), "")
                rival, as_good = Rival(move, self.chance(view, move) or 0, idea), ""
                break
            as_good = as_good or (move if self.chance(view, move) is not None else "")
        is_exact = bool(self._exact(view)) or chance in (0, 1)
        is_forced = len(self.rules.legal_moves(self.rules.imagined(view))) == 1
        found = advice.move, advice.reason, advice.details, chance
        return Hint(*found, is_exact, rival, as_good, is_forced)

    def chance(self, view: Any, move: Move | None = None) -> float | None:
        """To win by following the hints, from now on or after `move`, before it shows a card."""
        if exact := self._exact(view):
            return exact[move] if move else max(exact.values())
        return self._estimate(view, move)

    def is_worse(self, view: Any, move: Move) -> bool:
        """Than the hint, by more than the noise of an estimate."""
        best, chance = self.chance(view, self.choose(view).move), self.chance(view, move)
        if best is None or chance is None or chance >= best:
            return False
        is_clear = chance < best * _CLEARLY and best - chance >= self.advisor.LEAST_MISTAKE
        return is_clear or bool(self._exact(view))

    def ideas(self, view: Any, wrong: Move) -> list[str]:
        """Those that tell the hint from this move, the most telling first."""
        ideas = self._endings.ideas if self._endings else {}
        return ideas_of(ideas, self.rules, view, self.choose(view).move, wrong)

    def rivals(self, view: Any) -> list[Move]:
        """The other moves that a player might make, the most tempting first."""
        if not (endings := self._endings):
            return []
        state, best = self.rules.imagined(view), self.choose(view).move
        simple = endings.greedy(self.rules, state)
        moves = [simple, *(move for move in self.rules.legal_moves(state) if move != DEAL)]
        moves = [move for move in moves if endings.is_tempting(state, move)]
        by_label = {endings.label(move): move for move in reversed(moves)}
        key = endings.key(state)
        return [
            move
            for label in dict.fromkeys(map(endings.label, moves))
            if label != endings.label(best)
            and endings.key(self.rules.apply_legal(state, move := by_label[label])) != key
        ]

    def _choice(self, view: Any) -> Advice:
        advice, exact = self.advisor.choose(self.rules, view), self._exact(view)
        if not (self._search and exact) or exact[advice.move] == max(exact.values()):
            return advice
        search, state = self._search, self.rules.imagined(view)
        move = max(exact, key=lambda move: (exact[move], not search.is_idle(state, move)))
        return Advice(move, "worked-out")

    def _exact_chances(self, view: Any) -> dict[Move, float]:
        """Empty early in a round. Once no card is unseen, the advisors are exact themselves."""
        if self._search and self.rules.unseen(view):
            state = self.rules.imagined(view)
            if self._search.endings.is_late(state) and self._search.endings.memory(state).unseen:
                with suppress(OutOfBudget):
                    return self._search.chances_within(_MOST_POSITIONS, state)
        return {}

    def _estimated(self, view: Any, move: Move | None) -> float | None:
        estimate = self.advisor.estimate(self.rules, view, move)
        if estimate is None or not parts_of(self.rules).measurements:
            return estimate
        return calibrated(self.rules, view, estimate)


def advisor_of(rules: AnyPatience) -> Advisor:
    return needed(parts_of(rules).advisor)()


def advise(rules: AnyPatience, view: Any) -> Hint:
    return Coach(rules).hint(view)


def warm_up() -> None:
    """Compiles the kernels of every advisor, or loads them from Numba's cache."""
    for parts in PARTS.values():
        if parts.advisor:
            parts.advisor().warm_up()
