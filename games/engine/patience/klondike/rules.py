"""Klondike: build seven columns down in alternating colours, and bring all cards home."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from operator import add

from games.engine.cards import ACE_LOW, Card, Deck, Piles, all_but, tops
from games.engine.errors import IllegalMove
from games.engine.game import Move, Status
from games.engine.notation import malformed, move_parts
from games.engine.patience import building
from games.engine.patience.building import KING, SUIT, goes_home, replaced
from games.engine.patience.klondike.progress import leads_on
from games.engine.patience.rules import DEAL, PatienceRules

COLUMNS = 7
LAID_OUT = 28
DEALT_TO = (
    *(column for row in range(1, COLUMNS) for column in range(COLUMNS - 1, row - 1, -1)),
    *reversed(range(COLUMNS)),
)
"""The column of each card that is laid out: from right to left, the face-up row last."""


@dataclass(frozen=True, slots=True)
class State:
    face_down: Piles
    columns: Piles
    """The face-up cards. Each column is one run."""
    foundations: Piles
    stock: Deck
    """The next card first."""
    waste: Deck = ()
    """The top card last."""
    pass_number: int = field(default=1, compare=False)
    brought_down: frozenset[Card] = field(default=frozenset(), compare=False)
    """From the foundations, with nothing but deals since. The table leaves them alone."""


@dataclass(frozen=True, slots=True)
class View:
    face_down: tuple[int, ...]
    columns: Piles
    foundations: Piles
    stock: int
    known_stock: Deck
    """The next card first. Empty in the first pass."""
    waste: Deck
    fanned: int
    """How many of the waste's top cards can be read."""
    pass_number: int


@dataclass(frozen=True)
class Klondike(PatienceRules[State, View]):
    slug = "klondike"
    variants = ("standard", "draw-three")
    automatic_is_safe = True

    @property
    def draw(self) -> int:
        return 3 if self.variant == "draw-three" else 1

    def start(self, deck: Deck) -> State:
        piles: list[Deck] = [()] * COLUMNS
        for card, column in zip(deck, DEALT_TO, strict=False):
            piles[column] += (card,)
        face_down, face_up = zip(*((pile[:-1], pile[-1:]) for pile in piles), strict=True)
        return State(face_down, face_up, building.NO_FOUNDATIONS, deck[LAID_OUT:])

    def written_out(self, deck: Deck) -> tuple[Deck, ...]:
        state = self.start(deck)
        return state.stock, *map(add, state.face_down, state.columns)

    def read_move(self, text: str) -> Move:
        parts = move_parts(text)
        if move := DEAL if parts == ["DEAL"] else building.read_building_move(parts, COLUMNS):
            return move
        raise malformed(text)

    def status(self, state: State) -> Status:
        # Ending the round before the whole stock has shown would give hidden cards away.
        if state.stock and state.pass_number == 1:
            return "playing"
        if not self.cards_left(state):
            return "won"
        feet = tuple(
            column[0]
            for column, below in zip(state.columns, state.face_down, strict=True)
            if column and (below or ACE_LOW[column[0]] != KING)
        )
        waiting = frozenset(feet + self.in_reach(state.waste, state.stock))
        return "playing" if _leads_on(state.columns, state.foundations, waiting) else "lost"

    def view(self, state: State, seat: int = 0) -> View:
        return View(
            tuple(map(len, state.face_down)),
            state.columns,
            state.foundations,
            len(state.stock),
            state.stock if state.pass_number > 1 else (),
            state.waste,
            min(self.draw, len(state.waste)),
            state.pass_number,
        )

    def pass_number(self, state: State) -> int:
        return state.pass_number

    def unseen(self, view: View) -> Deck:
        return all_but(view.known_stock, view.waste, *view.columns, *view.foundations)

    def unseen_in_stock(self, view: View) -> int:
        return view.stock - len(view.known_stock)

    def known_talon(self, view: View) -> Deck:
        return view.known_stock + view.waste

    def imagined(self, view: View) -> State:
        cards = iter(self.unseen(view))
        face_down = tuple(tuple(islice(cards, count)) for count in view.face_down)
        stock = view.known_stock + tuple(cards)
        return State(face_down, view.columns, view.foundations, stock, view.waste, view.pass_number)

    def cards_left(self, state: State) -> int:
        return building.cards_out(state.foundations)

    def diagram(self, state: State) -> str:
        piles = zip(state.face_down, state.columns, strict=True)
        columns = [("##",) * len(below) + column for below, column in piles]
        waste = " ".join(state.waste[-self.draw :]) or "empty"
        stock = f"Stock: {len(state.stock)}"
        return building.drawn(columns, state.foundations, f"Waste: {waste}", stock)

    def in_reach(self, waste: Deck, stock: Deck) -> Deck:
        """The cards that deals alone bring to the top of the waste, in turn; some twice."""
        draw, talon = self.draw, waste + stock
        return waste[-1:] + stock[draw - 1 :: draw] + talon[-1:] + talon[draw - 1 :: draw]

    def places(self, state: State | View, card: Card) -> list[Move]:
        """The moves of a card with all that lies on it, the best place first."""
        ends = (*tops(state.columns), *state.waste[-1:])
        lies = building.pile_with(state.columns, card) is not None
        if not (lies or card in ends or card in tops(state.foundations)):
            return []
        home = [card] if card in ends and goes_home(state.foundations, card) else []
        build = building.moves_into_gaps if ACE_LOW[card] == KING else building.moves_onto_cards
        return home + build(state.columns, card)

    def is_safe(self, foundations: Piles, card: Card) -> bool:
        """Whether no win can need this card on a column, even to carry one that comes back."""
        twin_suit = len(foundations) - 1 - SUIT[card]
        is_level = len(foundations[twin_suit]) >= ACE_LOW[card] - 3
        return is_level and building.carries_nothing(foundations, card)

    def safe_move(self, state: State | View, spared: frozenset[Card] = frozenset()) -> Move | None:
        # Taking a card from three changes which cards the next pass shows.
        ends = [*tops(state.columns), *(state.waste[-1:] if self.draw == 1 else ())]
        safe = (card for card in ends if self.is_safe(state.foundations, card))
        return building.lowest_for_home(state.foundations, (c for c in safe if c not in spared))

    def automatic_move(self, state: State) -> Move | None:
        if not state.brought_down and self.finishes_itself(state):
            return self._finishing_move(state) if self.cards_left(state) else None
        return self.safe_move(state, state.brought_down)

    def finishes_itself(self, state: State) -> bool:
        """Whether the player can know that deals and moves home win."""
        if any(state.face_down):
            return False
        # The lowest card that is out lies at the end of a column, or a deal brings it.
        if self.draw == 1:
            return True
        if state.stock and state.pass_number == 1:
            return False
        while state.stock or state.waste:
            cards = (*tops(state.columns), *self.in_reach(state.waste, state.stock))
            if not building.lowest_for_home(state.foundations, cards):
                return False
            state = self._after(state, self._finishing_move(state))
        return True

    def _finishing_move(self, state: State) -> Move:
        ends = (*tops(state.columns), *state.waste[-1:])
        return building.lowest_for_home(state.foundations, ends) or DEAL

    def card_moves(self, state: State | View) -> list[Move]:
        """The legal moves but the deal."""
        lying = (card for column in state.columns for card in column)
        cards = (*lying, *state.waste[-1:], *tops(state.foundations))
        ends, has_gap = set(tops(state.columns)), not all(state.columns)
        # Most cards have no place at all, and that is quick to see.
        return [
            move
            for card in cards
            if not ends.isdisjoint(building.CARRIERS[card])
            or goes_home(state.foundations, card)
            or (has_gap and ACE_LOW[card] == KING)
            for move in self.places(state, card)
        ]

    def _moves(self, state: State) -> list[Move]:
        moves = self.card_moves(state)
        return [*moves, DEAL] if state.stock or state.waste else moves

    def _after(self, state: State, move: Move) -> State:
        if move == DEAL:
            return self._dealt(state)
        card, place = building.card_and_place(move)
        face_down, columns, foundations = state.face_down, state.columns, state.foundations
        run: Deck = (card,)
        waste, brought_down = state.waste, frozenset[Card]()
        if (source := building.pile_with(columns, card)) is not None:
            at, below = columns[source].index(card), face_down[source]
            run, rest = columns[source][at:], columns[source][:at]
            if not rest:
                rest, face_down = below[-1:], replaced(face_down, source, below[:-1])
            columns = replaced(columns, source, rest)
        elif waste[-1:] == run:
            waste = waste[:-1]
        elif foundations[SUIT[card]][-1:] == run:
            if not place:
                raise IllegalMove("already-home", card=card)
            foundations = replaced(foundations, SUIT[card], foundations[SUIT[card]][:-1])
            brought_down = state.brought_down | {card}
        elif card in waste or card in foundations[SUIT[card]]:
            raise IllegalMove("covered", card=card)
        else:
            raise IllegalMove("not-available")
        if place:
            target = building.column_for(state.columns, card, place)
            if not state.columns[target] and ACE_LOW[card] != KING:
                raise IllegalMove("only-king", card=card)
            columns = replaced(columns, target, columns[target] + run)
        elif run[1:]:
            raise IllegalMove("covered", card=card)
        else:
            foundations = building.brought_home(foundations, card)
        stock, pass_number = state.stock, state.pass_number
        return State(face_down, columns, foundations, stock, waste, pass_number, brought_down)

    def _dealt(self, state: State) -> State:
        stock, waste, pass_number = state.stock, state.waste, state.pass_number
        if stock:
            stock, waste = stock[self.draw :], waste + stock[: self.draw]
        elif waste:
            stock, waste, pass_number = waste, (), pass_number + 1
        else:
            raise IllegalMove("stock-empty")
        table = state.face_down, state.columns, state.foundations
        return State(*table, stock, waste, pass_number, state.brought_down)


# The answer stays the same through a whole pass of deals.
_leads_on = lru_cache(maxsize=256)(leads_on)
