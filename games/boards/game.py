"""A game as the site sees it: one value that holds all its parts."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from django.utils.translation import gettext, ngettext

from games.boards.picture import Block, blocks_of
from games.boards.pieces import Layout, Pointer, Sketch
from games.boards.scores import CARDS_LEFT, Score
from games.boards.texts import GameTexts
from games.boards.training import Training
from games.boards.wording.figures import signed_number
from games.engine.examples import Example
from games.engine.game import AnyRules, Move
from games.engine.patience.catalog import parts_of
from games.engine.patience.rules import AnyPatience
from games.engine.record import Record
from games.engine.tricks.pack import PACKS
from games.engine.tricks.rules import DEFAULT_SEATS, TrickRules
from games.engine.tricks.settlement import settle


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
class Game(ABC, Generic[RulesT]):
    is_patience: ClassVar[bool] = False
    seat_counts: ClassVar[Collection[int]]
    accuracy_method: ClassVar[int]
    """Raise it whenever a review begins to weigh moves in another way."""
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

    def rules_for(self, variant: str, seats: int | None = None) -> RulesT:
        """A patience ignores the seats."""
        return self.rules(variant)

    @abstractmethod
    def pictured(self, rules: Any, view: Any, fanned: bool = False) -> list[Block]:
        """What a link's preview shows."""

    @abstractmethod
    def outcome(self, record: Record[Any], seat: int) -> tuple[str, int]:
        """In words that name no card and no move, and as a number that is higher if better."""


@dataclass(frozen=True, eq=False)
class TrickGame(Game[TrickRules]):
    seat_counts, accuracy_method = PACKS, 1
    stylesheets = ("css/tricks.css", "css/hands.css", "css/timeline.css")

    def rules_for(self, variant: str, seats: int | None = None) -> TrickRules:
        return self.rules(variant, seats or DEFAULT_SEATS)

    def pictured(self, rules: Any, view: Any, fanned: bool = False) -> list[Block]:
        course = view.course
        # Above the hand of who is to lead, the last trick would pass for one to be answered.
        is_open = course.trick.cards or not course.tricks or course.turn == view.seat
        trick = course.trick if is_open else course.tricks[-1]
        return [[trick.cards], [view.hand]]

    def outcome(self, record: Record[Any], seat: int) -> tuple[str, int]:
        stake = settle(record.state).stakes[seat]
        words = ngettext("%(points)s point", "%(points)s points", abs(stake))
        return words % {"points": signed_number(stake, 0)}, stake


@dataclass(frozen=True, eq=False)
class PatienceGame(Game[AnyPatience]):
    is_patience, seat_counts, accuracy_method = True, (1,), 2
    layout: PatienceLayout
    own_stylesheets: tuple[str, ...] = ()
    scores: tuple[Score, ...] = field(default_factory=lambda: (CARDS_LEFT,))

    def pictured(self, rules: Any, view: Any, fanned: bool = False) -> list[Block]:
        return blocks_of(self.layout.lay_out(rules, view, [], Pointer(fanned=fanned)))

    def outcome(self, record: Record[Any], seat: int) -> tuple[str, int]:
        if record.status == "won":
            return gettext("won in %(moves)s moves") % {"moves": len(record.moves)}, 0
        left = record.rules.cards_left(record.state)
        return self.texts.left_over(left), -left

    @property
    def stylesheets(self) -> tuple[str, ...]:
        return "css/patience.css", *self.own_stylesheets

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
