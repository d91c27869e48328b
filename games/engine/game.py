"""What every game offers. A rules object is a frozen value; states are immutable."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

from games.engine.cards import FULL_PACK, Deck
from games.engine.errors import BadInput, IllegalMove, excerpt

Move: TypeAlias = str
Status: TypeAlias = Literal["playing", "won", "lost", "over"]
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Rules(ABC, Generic[StateT, ViewT]):
    slug: ClassVar[str]
    variants: ClassVar[tuple[str, ...]]

    variant: str = "standard"

    def __post_init__(self) -> None:
        if self.variant not in self.variants:
            raise BadInput("unknown-variant", text=excerpt(self.variant), choices=self.variants)

    @property
    def pack(self) -> Deck:
        return FULL_PACK

    def written_out(self, deck: Deck) -> tuple[Deck, ...]:
        """The lines in which Freecell Solver and its relatives write this deal, if they do."""
        return ()

    @abstractmethod
    def start(self, deck: Deck) -> StateT: ...

    @abstractmethod
    def read_move(self, text: str) -> Move:
        """The notation of a typed move. Raises MalformedMove."""

    @abstractmethod
    def status(self, state: StateT) -> Status: ...

    @abstractmethod
    def view(self, state: StateT, seat: int = 0) -> ViewT:
        """All that the player at `seat` has been shown, and no other card."""

    @abstractmethod
    def diagram(self, state: StateT) -> str:
        """The position as text, for a terminal."""

    @abstractmethod
    def _moves(self, state: StateT) -> list[Move]:
        """The legal moves of a round that has not ended."""

    @abstractmethod
    def _after(self, state: StateT, move: Move) -> StateT:
        """Plays a well-formed move in a round that has not ended. Raises IllegalMove."""

    def mover(self, state: StateT) -> int:
        """The seat that is to move, and 0 once nobody is."""
        return 0

    def legal_moves(self, state: StateT) -> list[Move]:
        return self._moves(state) if self.status(state) == "playing" else []

    def apply(self, state: StateT, move: Move) -> StateT:
        """The state after a move in notation. Raises IllegalMove with the reason."""
        if self.status(state) != "playing":
            raise IllegalMove("round-over")
        return self._after(state, move)

    def apply_legal(self, state: StateT, move: Move) -> StateT:
        """For a search that has the move from `legal_moves`: about twice as fast."""
        return self._after(state, move)


AnyRules: TypeAlias = Rules[Any, Any]


@dataclass(frozen=True)
class Advice:
    """A hint: the move, a reason code with its details, and the fair chance to win if known."""

    move: Move
    reason: str
    details: dict[str, Any] = field(default_factory=dict)
    chance: float | None = None
