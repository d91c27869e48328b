"""What a patience game says about its late positions. Puzzles are cut from those."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, cast

from games.engine.cards import Deck
from games.engine.game import Move, StateT
from games.engine.patience.building import fills_a_gap
from games.engine.puzzles.mixing import Mix
from games.engine.puzzles.puzzle import Idea


class Memory(NamedTuple):
    """Cards that a perfect memory knows, and that the table does not show."""

    unseen: Deck = ()
    """In no order."""
    stock: Deck = ()
    """In the order in which they come."""
    waste: Deck = ()
    """From the top down."""
    face_down: Deck = ()
    """In the columns, in no order."""


class Endings(ABC, Generic[StateT]):
    ideas: ClassVar[Mapping[str, Idea]]
    """By the name of a tip where there is one; the most telling first."""
    players: ClassVar[tuple[str, ...]] = ("solver",)
    """Whose rounds are searched for puzzles."""
    variants: ClassVar[tuple[str, ...]] = ("standard",)
    """In which they are played, in turn."""
    unsearched: ClassVar[tuple[str, ...]] = ()
    """Variants that hide more cards than `orders` covers."""
    mix: ClassVar[Mix] = Mix(500)

    @abstractmethod
    def is_late(self, state: StateT) -> bool: ...

    def greedy(self, rules: Any, state: StateT) -> Move:
        return cast(Move, rules.legal_moves(state)[0])

    def is_no_puzzle(self, rules: Any, state: StateT, solution: Sequence[Move]) -> bool:
        """Such a position gets no number, so a change here would renumber a fresh cut."""
        return False

    def is_dull(self, rules: Any, state: StateT, solution: Sequence[Move]) -> bool:
        """Such a puzzle is retired."""
        return False

    def is_tempting(self, state: StateT, move: Move) -> bool:
        """Whether a player could take it for a step forward."""
        return True

    def key(self, state: StateT) -> Hashable:
        """The same for positions that are the same to a fair player."""
        return state

    def label(self, move: Move) -> str:
        return move

    def orders(self, state: StateT, move: Move) -> Iterable[StateT]:
        """If the move shows unseen cards: the position with each of their orders."""
        return ()

    def memory(self, state: StateT) -> Memory:
        return Memory()


class BuildingEndings(Endings[StateT]):
    """Moves can go to and fro, so the advisor's search values them."""

    @abstractmethod
    def chance(self, rules: Any, state: StateT, move: Move | None) -> float | None:
        """With best play, after the move if there is one. None if no person could work it out."""

    @abstractmethod
    def is_progress(self, state: StateT, move: Move) -> bool:
        """Whether no move can take it back."""

    def shows_a_card(self, before: StateT, after: StateT) -> bool:
        return False

    def rest(self, rules: Any, state: StateT) -> Sequence[Move]:
        """How the round is won from here, if the player can know it."""
        return ()

    def label(self, move: Move) -> str:
        return f"{move[:2]}-gap" if fills_a_gap(move) else move
