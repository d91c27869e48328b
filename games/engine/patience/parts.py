"""What a patience game may have besides its rules. All of it is optional.

Most parts need Numba. They are imported only when called for, which web workers never do.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from games.engine.errors import Refusal
from games.engine.game import Advice, Move
from games.engine.patience.budget import Budget

if TYPE_CHECKING:
    from games.engine.compiled import Array
    from games.engine.patience.endings import Endings
    from games.engine.patience.strategies import Habit, Rating, Strategy

PartT = TypeVar("PartT")


class Solver(Protocol):
    def search(self, rules: Any, state: Any, budget: Budget) -> list[Move] | None:
        """A winning line, or None once it is proved that there is none. Raises OutOfBudget."""

    def warm_up(self) -> None: ...


class Advisor(Protocol):
    LEAST_MISTAKE: float
    """The smallest loss of chance that its estimates can tell from noise."""

    def choose(self, rules: Any, view: Any) -> Advice:
        """The hint for a round that has not ended, without a chance."""

    def estimate(self, rules: Any, view: Any, move: Move | None = None) -> float | None:
        """The raw chance of the position, or that of a move before it shows any card.

        It is exactly 0 or 1 only where the hints are sure to lose or to win.
        """

    def warm_up(self) -> None: ...


class Strategies(Protocol):
    PLAYERS: dict[str, Strategy]
    """By their names in `survey`, with `greedy` among them."""
    LEANINGS: dict[str, Rating]
    """The mistakes that a review looks for, each with how far a move gives in to it."""

    @property
    def HABITS(self) -> Sequence[Habit]: ...


class SelfPlay(Protocol):
    """How the advisor's network learns."""

    ROWS: int
    RATE: float
    ROUNDS: dict[str, int]

    def play_and_learn(self, rules: Any, weights: Array, decks: Array, rate: float) -> int: ...


@dataclass(frozen=True)
class Measurements:
    """How the game's files in games/data/ are made. Needs solver, advisor and strategies."""

    skill_deals: int = 10_000
    tip_deals: int = 10_000
    calibration_rounds: int = 1000
    verdict_deals: Mapping[str, int] = field(default_factory=dict)
    """For the variants that have more or fewer stored verdicts than 10,000."""
    level_deals: int = 1000
    """In each level of the standard variant."""
    never_lost: tuple[str, ...] = ()
    """Variants that have no levels, and no chance to calibrate."""
    nodes_by_level: Mapping[str, range] | None = None
    """With every card open the advisor always wins, so the solver's work grades a deal."""
    least_nodes_if_hard: int = 0
    daily_nodes: int = 1_000_000
    """Within which the solver wins a deal of the day."""


@dataclass(frozen=True)
class Parts:
    solver: Callable[[], Solver] | None = None
    advisor: Callable[[], Advisor] | None = None
    strategies: Callable[[], Strategies] | None = None
    self_play: Callable[[], SelfPlay] | None = None
    measurements: Measurements | None = None
    endings: Callable[[], Endings[Any]] | None = None
    """For puzzles, and to name the kind of a mistake. Needs no Numba."""

    @classmethod
    def of(
        cls,
        beside: str,
        endings: Callable[[], Endings[Any]] | None = None,
        measurements: Measurements | None = None,
    ) -> Parts:
        """With those of these modules that lie beside the named one."""

        def found(name: str) -> Callable[[], Any] | None:
            module = f"{beside.rpartition('.')[0]}.{name}"
            return partial(import_module, module) if find_spec(module) else None

        solver, advisor, players = found("solver"), found("advisor"), found("players")
        return cls(solver, advisor, players, found("self_play"), measurements, endings)


def check_types(
    solver: Solver | None = None,
    advisor: Advisor | None = None,
    players: Strategies | None = None,
    self_play: SelfPlay | None = None,
) -> None:
    """Called under TYPE_CHECKING, so that mypy holds a game's modules against the protocols."""


def needed(part: PartT | None) -> PartT:
    if part is None:
        raise Refusal("not-offered")
    return part
