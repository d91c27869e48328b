"""What the patience games share beyond the common protocol."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias

from games.engine.game import Move, Rules, StateT, ViewT

DEAL: Move = "deal"


@dataclass(frozen=True)
class PatienceRules(Rules[StateT, ViewT]):
    hides_cards: ClassVar[bool] = True
    automatic_is_safe: ClassVar[bool] = False
    """Whether no automatic move can cost the round."""

    @abstractmethod
    def cards_left(self, state: StateT) -> int:
        """How many cards still stand between this position and a win."""

    def automatic_move(self, state: StateT) -> Move | None:
        """The move that the table makes for a player who asked for automatic play."""
        return None

    def finishes_itself(self, state: StateT) -> bool:
        """Whether the player can know that the automatic moves win."""
        return False


AnyPatience: TypeAlias = PatienceRules[Any, Any]
