"""What the patience games share beyond the common protocol."""

from abc import abstractmethod
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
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

    def companion(self, name: str) -> ModuleType:
        """A module of this game's folder, such as `solver`; loaded late, as it may need Numba."""
        return import_module(f"{type(self).__module__.rpartition('.')[0]}.{name}")


AnyPatience: TypeAlias = PatienceRules[Any, Any]
