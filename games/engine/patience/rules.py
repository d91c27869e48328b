"""What the patience games share beyond the common protocol."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias, cast

from games.engine.cards import Deck
from games.engine.game import Move, Rules, StateT, ViewT
from games.engine.notation import is_card, malformed, move_parts

DEAL: Move = "deal"


@dataclass(frozen=True)
class PatienceRules(Rules[StateT, ViewT]):
    hides_cards: ClassVar[bool] = True
    automatic_is_safe: ClassVar[bool] = False
    """Whether no automatic move can cost the round."""

    @abstractmethod
    def cards_left(self, state: StateT) -> int:
        """How many cards still stand between this position and a win."""

    def read_move(self, text: str) -> Move:
        """The stock, or a single card."""
        match move_parts(text):
            case ["DEAL"]:
                return DEAL
            case [card] if is_card(card):
                return card
        raise malformed(text)

    def pass_number(self, state: StateT) -> int | None:
        """The pass through the stock, where there is no limit to them."""
        return None

    def unseen(self, view: ViewT) -> Deck:
        """The cards that have not shown yet, in the order of the pack."""
        return ()

    def unseen_in_stock(self, view: ViewT) -> int:
        """All of the unseen cards, unless some lie face down on the table."""
        return len(self.unseen(view))

    def known_talon(self, view: ViewT) -> Deck:
        """The seen cards that the stock will give, in this pass or the next."""
        return ()

    def imagined(self, view: ViewT) -> StateT:
        """A state with this view, for trying moves. It knows no more than the view does."""
        return cast(StateT, view)

    def automatic_move(self, state: StateT) -> Move | None:
        """The move that the table makes for a player who asked for automatic play."""
        return None

    def finishes_itself(self, state: StateT) -> bool:
        """Whether the player can know that the automatic moves win."""
        return False


AnyPatience: TypeAlias = PatienceRules[Any, Any]
