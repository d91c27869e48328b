"""A game as the site sees it: one value that holds all its parts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from games.boards.pieces import Layout, Pointer, Sketch
from games.boards.scores import CARDS_LEFT, Score
from games.boards.texts import GameTexts
from games.boards.training import Training
from games.engine.examples import Example
from games.engine.game import AnyRules, Move
from games.engine.patience.catalog import parts_of
from games.engine.patience.rules import AnyPatience
from games.engine.tricks.rules import TrickRules


class Illustrator(Protocol):
    def describe(self, move: Move) -> str:
        """A move in words."""

    def sketch(self, state: Any) -> list[Sketch]:
        """A position on a rules page."""


class PatienceLayout(Illustrator, Protocol):
    def lay_out(self, rules: Any, view: Any, legal: list[Move], pointer: Pointer) -> Layout:
        """The table."""


RulesT = TypeVar("RulesT", bound=AnyRules, covariant=True)


@dataclass(frozen=True, eq=False)
class Game(Generic[RulesT]):
    is_patience: ClassVar[bool] = False
    rules: type[RulesT]
    texts: GameTexts
    layout: Illustrator
    examples: Mapping[str, Example] = field(default_factory=dict)
    training: Training = field(default_factory=Training)

    @property
    def slug(self) -> str:
        return self.rules.slug

    @property
    def name(self) -> str:
        return str(self.texts.name)

    @property
    def full_name(self) -> str:
        return f"{self.name} ({other})" if (other := str(self.texts.also_called)) else self.name

    @property
    def is_measured(self) -> bool:
        """Whether games/data/ has its figures, and so whether it has a strategy page."""
        return True


TrickGame = Game[TrickRules]


@dataclass(frozen=True, eq=False)
class PatienceGame(Game[AnyPatience]):
    is_patience = True
    layout: PatienceLayout
    stylesheets: tuple[str, ...] = ()
    """Beside css/patience.css."""
    scores: tuple[Score, ...] = field(default_factory=lambda: (CARDS_LEFT,))

    @property
    def has_solver(self) -> bool:
        return parts_of(self.rules).solver is not None

    @property
    def has_advisor(self) -> bool:
        return parts_of(self.rules).advisor is not None

    @property
    def has_review(self) -> bool:
        return self.has_solver and self.has_advisor

    @property
    def is_measured(self) -> bool:
        """Levels and daily deals come with the measurements too."""
        return parts_of(self.rules).measurements is not None
