"""Golf: clear seven columns onto the waste, one rank up or down at a time."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from games.engine.cards import ACE_LOW, Card, Deck, Piles, all_but, rank_of, tops, without_top
from games.engine.errors import IllegalMove
from games.engine.game import Move, Status
from games.engine.patience.rules import DEAL, PatienceRules

COLUMNS = 7
LAID_OUT = 35


class State(NamedTuple):
    columns: Piles
    """The playable card of each column comes last."""
    waste: Deck
    """The top card last."""
    stock: Deck
    """The next card first."""


class View(NamedTuple):
    columns: Piles
    waste: Deck
    stock: int


@dataclass(frozen=True)
class Golf(PatienceRules[State, View]):
    slug = "golf"
    variants = ("standard", "strict", "wrap")

    def start(self, deck: Deck) -> State:
        columns = tuple(deck[column:LAID_OUT:COLUMNS] for column in range(COLUMNS))
        return State(columns, (deck[LAID_OUT],), deck[LAID_OUT + 1 :])

    def written_out(self, deck: Deck) -> tuple[Deck, ...]:
        state = self.start(deck)
        return state.stock, state.waste, *state.columns

    def status(self, state: State) -> Status:
        if not any(state.columns):
            return "won"
        return "playing" if state.stock or self._moves(state) else "lost"

    def view(self, state: State, seat: int = 0) -> View:
        return View(state.columns, state.waste, len(state.stock))

    def unseen(self, view: View) -> Deck:
        return all_but(view.waste, *view.columns)

    def imagined(self, view: View) -> State:
        return State(view.columns, view.waste, self.unseen(view))

    def cards_left(self, state: State) -> int:
        return sum(map(len, state.columns))

    def diagram(self, state: State) -> str:
        rows = ["  ".join(row) for row in zip_longest(*state.columns, fillvalue="  ")]
        return "\n".join([*rows, f"Waste: {state.waste[-1]}  Stock: {len(state.stock)}"])

    def fits(self, card: Card, onto: Card) -> bool:
        if self.variant == "strict" and rank_of(onto) == "K":
            return False
        distance = abs(ACE_LOW[card] - ACE_LOW[onto])
        return distance == 1 or (distance == 12 and self.variant == "wrap")

    def _moves(self, state: State) -> list[Move]:
        plays = [card for card in tops(state.columns) if self.fits(card, state.waste[-1])]
        return [*plays, DEAL] if state.stock else plays

    def _after(self, state: State, move: Move) -> State:
        if move == DEAL:
            if not state.stock:
                raise IllegalMove("stock-empty")
            return State(state.columns, (*state.waste, state.stock[0]), state.stock[1:])
        if move not in tops(state.columns):
            raise IllegalMove("not-on-top")
        onto = state.waste[-1]
        if not self.fits(move, onto):
            if self.variant == "strict" and rank_of(onto) == "K":
                raise IllegalMove("nothing-on-king")
            if {rank_of(move), rank_of(onto)} == {"A", "K"}:
                raise IllegalMove("no-wrap")
            raise IllegalMove("not-adjacent", card=move, other=onto)
        return State(without_top(state.columns, move), (*state.waste, move), state.stock)
