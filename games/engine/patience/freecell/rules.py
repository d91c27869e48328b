"""FreeCell: all cards lie open in eight columns, and a few cells hold one card each."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from games.engine.cards import ACE_LOW, Card, Deck, Piles, tops
from games.engine.errors import IllegalMove
from games.engine.game import Move, Status
from games.engine.notation import is_card, malformed, move_parts
from games.engine.patience import building
from games.engine.patience.building import CARRIERS, SUIT, goes_home, replaced
from games.engine.patience.rules import PatienceRules

COLUMNS = 8
CELL = "cell"
_CELLS = {"standard": 4, "three-cells": 3, "two-cells": 2}

Cells: TypeAlias = tuple[Card | None, ...]


class State(NamedTuple):
    columns: Piles
    cells: Cells
    foundations: Piles = building.NO_FOUNDATIONS


def run_at_end(column: Deck) -> Deck:
    """The cards at the end of a column that go down in alternating colours."""
    at = len(column) - 1
    while at > 0 and column[at - 1] in CARRIERS[column[at]]:
        at -= 1
    return column[at:]


def longest_move(state: State, into_gap: bool = False) -> int:
    """How many cards can go at once: as many as could be moved one by one."""
    return (state.cells.count(None) + 1) << max(0, state.columns.count(()) - into_gap)


def free_cards(state: State) -> list[Card]:
    return [*tops(state.columns), *filter(None, state.cells)]


@dataclass(frozen=True)
class FreeCell(PatienceRules[State, State]):
    slug = "freecell"
    variants = tuple(_CELLS)
    hides_cards = False
    automatic_is_safe = True

    @property
    def cells(self) -> int:
        return _CELLS[self.variant]

    def start(self, deck: Deck) -> State:
        columns = tuple(deck[column::COLUMNS] for column in range(COLUMNS))
        return State(columns, (None,) * self.cells)

    def written_out(self, deck: Deck) -> tuple[Deck, ...]:
        return self.start(deck).columns

    def read_move(self, text: str) -> Move:
        match move_parts(text):
            case [card, "CELL"] if is_card(card):
                return f"{card}-{CELL}"
            case parts if move := building.read_building_move(parts, COLUMNS):
                return move
        raise malformed(text)

    def status(self, state: State) -> Status:
        if None in state.cells or () in state.columns:
            return "playing" if self.cards_left(state) else "won"
        return "lost" if self._only_to_and_fro(state) else "playing"

    def view(self, state: State, seat: int = 0) -> State:
        return state

    def cards_left(self, state: State) -> int:
        return building.cards_out(state.foundations)

    def diagram(self, state: State) -> str:
        cells = " ".join(card or "--" for card in state.cells)
        return building.drawn(state.columns, state.foundations, f"Cells: {cells}")

    def automatic_move(self, state: State) -> Move | None:
        home, cards = state.foundations, free_cards(state)
        if not self.finishes_itself(state):
            cards = [card for card in cards if building.carries_nothing(home, card)]
        return building.lowest_for_home(home, cards)

    def finishes_itself(self, state: State) -> bool:
        """Whether moves home alone win. None of them can spoil another."""
        heights, before = list(map(len, state.foundations)), None
        piles = [*map(list, state.columns), *([card] for card in state.cells if card)]
        while heights != before:
            before = heights.copy()
            for pile in piles:
                while pile and heights[SUIT[pile[-1]]] + 1 == ACE_LOW[pile[-1]]:
                    heights[SUIT[pile.pop()]] += 1
        return not any(piles)

    def _places(self, state: State, run: Deck, in_cell: bool = False) -> list[Move]:
        """The moves of a run, the best place first."""
        card, is_single = run[0], len(run) == 1
        moves = [card] if is_single and goes_home(state.foundations, card) else []
        if len(run) <= longest_move(state):
            moves += building.moves_onto_cards(state.columns, card)
        # A single card costs less room in a cell than in an empty column.
        if is_single and not in_cell and None in state.cells:
            moves.append(f"{card}-{CELL}")
        if () in state.columns and len(run) <= longest_move(state, into_gap=True):
            moves += building.moves_into_gaps(state.columns, card)
        return moves

    def _only_to_and_fro(self, state: State) -> bool:
        """With no room left: whether every move takes a card from one carrier to the other."""
        positions = [state]
        for position in positions:
            if building.lowest_for_home(position.foundations, free_cards(position)):
                return False
            ends = set(tops(position.columns))
            movable = [card for card in free_cards(position) if ends.intersection(CARRIERS[card])]
            carried = [column[-1] for column in position.columns if run_at_end(column)[1:]]
            if not set(movable) <= set(carried):
                return False
            for card in movable:
                [move] = building.moves_onto_cards(position.columns, card)
                if (after := self._after(position, move)) not in positions:
                    positions.append(after)
        return True

    def _moves(self, state: State) -> list[Move]:
        moves = []
        for run in map(run_at_end, state.columns):
            for at in range(len(run)):
                moves += self._places(state, run[at:])
        for card in filter(None, state.cells):
            moves += self._places(state, (card,), in_cell=True)
        return moves

    def _after(self, state: State, move: Move) -> State:
        card, place = building.card_and_place(move)
        columns, cells, foundations = state
        run: Deck = (card,)
        if (source := building.pile_with(columns, card)) is not None:
            at = columns[source].index(card)
            run = columns[source][at:]
            if run[1:] and place in ("", CELL):
                raise IllegalMove("covered", card=card)
            if run[1:] and run_at_end(run) != run:
                raise IllegalMove("not-a-run", card=card)
            columns = replaced(columns, source, columns[source][:at])
        elif card not in cells:
            raise IllegalMove("stays-home", card=card)
        elif place == CELL:
            raise IllegalMove("already-in-cell", card=card)
        else:
            cells = tuple(None if held == card else held for held in cells)
        if not place:
            return State(columns, cells, building.brought_home(foundations, card))
        if place == CELL:
            if None not in cells:
                raise IllegalMove("cells-full")
            free = cells.index(None)
            return State(columns, (*cells[:free], card, *cells[free + 1 :]), foundations)
        target = building.column_for(state.columns, card, place)
        if len(run) > (limit := longest_move(state, into_gap=place.isdigit())):
            raise IllegalMove("run-too-long", card=card, value=len(run), limit=limit)
        return State(replaced(columns, target, columns[target] + run), cells, foundations)
