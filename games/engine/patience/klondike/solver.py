"""Exact solver for Klondike. It finds a win, and then walks to it as a person would."""

from math import inf

from games.engine.cards import Deck
from games.engine.deals import numbered_deck
from games.engine.game import Move
from games.engine.patience.budget import WON, Budget
from games.engine.patience.card_sets import BIT_OF
from games.engine.patience.klondike import legs
from games.engine.patience.klondike.moves import hiding
from games.engine.patience.klondike.packing import move_towards, packed_state, step_of
from games.engine.patience.klondike.position import (
    CARD,
    HOMEWARD,
    Position,
    after,
    can_play,
    deals_to,
    settled,
)
from games.engine.patience.klondike.rules import Klondike, State
from games.engine.patience.klondike.search import Search
from games.engine.patience.lines import tidied
from games.engine.patience.rules import DEAL

_GLANCE_NODES = 500


def search(rules: Klondike, state: State, budget: Budget) -> list[Move] | None:
    found = Search(*packed_state(rules, state))
    if not found.wins(budget):
        return None
    line = _Walk(rules, state, found.line(), budget).to_the_end()
    return tidied(rules, state, line, lambda move: "-" in move)


def warm_up() -> None:
    """With a deal that outgrows the first table, which takes a kernel of its own."""
    search(Klondike(), Klondike().start(numbered_deck(6)), Budget(inf))


class _Walk:
    """Follows a plan, a line of settled positions, with the table's automatic moves in their place.

    The search takes cards from anywhere in the talon, which would cost hundreds of deals. So a card
    that comes by on the way is played if a glance finds a new plan from there.
    """

    def __init__(self, rules: Klondike, state: State, plan: list[Position], budget: Budget) -> None:
        self.rules, self.state, self.plan, self.budget = rules, state, plan, budget
        self.layout, self.position = packed_state(rules, state)

    def to_the_end(self) -> list[Move]:
        line, step = [], None
        while self.rules.cards_left(self.state):
            if not (move := self.rules.automatic_move(self.state)):
                step = self._next_step() if step is None else step
                move = move_towards(self.rules, self.state, step)
            line.append(move)
            self.state = self.rules.apply(self.state, move)
            if move != DEAL and ("-" not in move or step_of(move) == step):
                self.position, step = after(self.layout, self.position, step_of(move)), None
        return line

    def _next_step(self) -> int:
        self.position = self.position._replace(cursor=len(self.state.waste))
        planned = self._planned_step()
        for card in self._passed(planned):
            for step in (BIT_OF[card] | HOMEWARD, BIT_OF[card]):
                if can_play(self.layout, self.position, step):
                    glance = Search(self.layout, after(self.layout, self.position, step))
                    if glance.glance(Budget(inf), _GLANCE_NODES) == WON:
                        self.plan = glance.line()
                        return step
        return planned

    def _passed(self, step: int) -> Deck:
        """The feet that hide a card, and the talon's cards up to the one that the step takes."""
        state, layout = self.state, self.layout
        if not (self.position.waiting & layout["talon"]) >> (step & CARD) & 1:
            return ()
        deals = deals_to(layout, self.position, step & CARD)
        sooner = {
            card: None
            for card in self.rules.in_reach(state.waste, state.stock)
            if deals_to(layout, self.position, BIT_OF[card]) < deals
        }
        return (*hiding(state), *sooner)

    def _planned_step(self) -> int:
        layout, position = self.layout, self.position
        step = legs.step_along(layout, position, self.plan, settled(layout, position).waiting)
        if step != legs.NO_STEP:
            return step
        # An automatic move has sent home the twin of a card that the plan has sent there.
        again = Search(layout, position)
        again.wins(self.budget)
        self.plan = again.line()
        return self._planned_step()
