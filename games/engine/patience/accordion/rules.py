"""Accordion: fold a row of 52 piles into one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.cards import Card, Deck, rank_of, suit_of
from games.engine.errors import IllegalMove
from games.engine.game import Move, Status
from games.engine.notation import is_card, malformed, move_parts
from games.engine.patience.rules import PatienceRules

JUMPS = (1, 3)


class State(NamedTuple):
    """Also the player's view: nothing is hidden."""

    row: Deck
    """The top card of each pile, from the left."""
    buried: Deck = ()


def matches(card: Card, other: Card) -> bool:
    return suit_of(card) == suit_of(other) or rank_of(card) == rank_of(other)


def _folds(row: Deck) -> Iterator[Move]:
    for place, card in enumerate(row):
        for jump in JUMPS:
            if place >= jump and matches(card, row[place - jump]):
                yield f"{card}-{row[place - jump]}"


@dataclass(frozen=True)
class Accordion(PatienceRules[State, State]):
    slug = "accordion"
    variants = ("standard",)
    hides_cards = False

    def start(self, deck: Deck) -> State:
        return State(deck)

    def read_move(self, text: str) -> Move:
        match move_parts(text):
            case [card, target] if is_card(card) and is_card(target):
                return f"{card}-{target}"
        raise malformed(text)

    def status(self, state: State) -> Status:
        if len(state.row) == 1:
            return "won"
        return "playing" if any(_folds(state.row)) else "lost"

    def view(self, state: State, seat: int = 0) -> State:
        return state

    def cards_left(self, state: State) -> int:
        return len(state.row) - 1

    def diagram(self, state: State) -> str:
        return "\n".join(" ".join(state.row[at : at + 13]) for at in range(0, len(state.row), 13))

    def _moves(self, state: State) -> list[Move]:
        return list(_folds(state.row))

    def _after(self, state: State, move: Move) -> State:
        card, target = move.split("-")
        if card not in state.row or target not in state.row:
            raise IllegalMove("not-on-top")
        source, goal = state.row.index(card), state.row.index(target)
        if source - goal not in JUMPS:
            raise IllegalMove("out-of-reach")
        if not matches(card, target):
            raise IllegalMove("no-match", card=card, other=target)
        row = list(state.row)
        row[goal] = row.pop(source)
        return State(tuple(row), (*state.buried, target))
