"""Elevator: a patience that lives only in the tests, and has nothing but rules and a layout."""

from dataclasses import dataclass
from typing import NamedTuple

from games.boards import pieces
from games.boards.game import PatienceGame
from games.boards.pieces import Group, Layout, face, marks, play
from games.boards.texts import GameTexts, Variant
from games.engine.cards import ACE_LOW, Deck, without
from games.engine.errors import IllegalMove
from games.engine.notation import is_card, malformed, move_parts
from games.engine.patience.rules import PatienceRules


class State(NamedTuple):
    row: Deck
    floor: int


@dataclass(frozen=True)
class Elevator(PatienceRules[State, State]):
    """Take five open cards away without ever going down in rank."""

    slug = "elevator"
    variants = ("standard",)
    hides_cards = False

    def start(self, deck):
        return State(deck[:5], 0)

    def read_move(self, text):
        match move_parts(text):
            case [card] if is_card(card):
                return card
        raise malformed(text)

    def status(self, state):
        return "won" if not state.row else "playing" if self._moves(state) else "lost"

    def view(self, state, seat=0):
        return state

    def cards_left(self, state):
        return len(state.row)

    def diagram(self, state):
        return " ".join(state.row)

    def _moves(self, state):
        return [card for card in state.row if ACE_LOW[card] >= state.floor]

    def _after(self, state, move):
        if move not in self._moves(state):
            raise IllegalMove("too-low")
        return State(without(state.row, move), ACE_LOW[move])


class ElevatorLayout:
    def lay_out(self, rules, view, legal, pointer):
        cards = tuple(face(card, play(card), marks(playable=card in legal)) for card in view.row)
        return Layout({"main": [Group("row", pieces.STOCK, cards)]}, [], "Go up.")

    def describe(self, move):
        return f"Take {move}"

    def sketch(self, state):
        return []


TEXTS = GameTexts(
    name="Elevator",
    goal="Never go down.",
    emblem=("2C", "3C"),
    variants={"standard": Variant("Standard", "Five cards.")},
    refusals={"too-low": "That card is too low."},
)
GAME = PatienceGame(Elevator, TEXTS, ElevatorLayout())
