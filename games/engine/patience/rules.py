"""What the patience games share beyond the common protocol."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias

from games.engine.game import Move, Rules, StateT, ViewT

DEAL: Move = "deal"


@dataclass(frozen=True)
class PatienceRules(Rules[StateT, ViewT]):
    hides_cards: ClassVar[bool] = True

    @abstractmethod
    def cards_left(self, state: StateT) -> int:
        """How many cards still stand between this position and a win."""

    def automatic_move(self, state: StateT) -> Move | None:
        """The move that the table makes for a player who asked for automatic play."""
        return None


AnyPatience: TypeAlias = PatienceRules[Any, Any]
