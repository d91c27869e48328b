"""Pyramid: clear 28 cards in pairs that add up to 13."""

from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple, TypeAlias

from games.engine.cards import ACE_LOW, CARD_INDEX, Card, Deck, pair_move, without
from games.engine.errors import IllegalMove
from games.engine.game import Move, Status
from games.engine.notation import is_card, move_parts
from games.engine.patience.rules import DEAL, PatienceRules

ROWS = tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(7))
PLACES = 28
TOTAL = 13
COVERED_BY = {place: (place + len(row), place + len(row) + 1) for row in ROWS[:-1] for place in row}

Places: TypeAlias = tuple[Card | None, ...]
"""The pyramid from the tip down and left to right; None where a card is gone."""


class State(NamedTuple):
    pyramid: Places
    stock: Deck
    """The face-up top card first."""
    waste: Deck = ()
    """The top card last."""
    pass_number: int = 1


class View(NamedTuple):
    pyramid: Places
    stock: int
    known_stock: Deck
    """From the top: one card in the first pass, and all of them afterwards."""
    waste: Deck
    pass_number: int
    unseen: frozenset[Card]
    """The cards that have not shown yet, in no order: a perfect memory knows which they are."""


def covers(pyramid: Places, place: int) -> list[Card]:
    return [card for below in COVERED_BY.get(place, ()) if (card := pyramid[below])]


def free_cards(pyramid: Places) -> list[Card]:
    return [card for place, card in enumerate(pyramid) if card and not covers(pyramid, place)]


def cleared(pyramid: Places, move: Move) -> Places:
    gone = move.split("-")
    return tuple(None if card in gone else card for card in pyramid)


def is_king(move: Move) -> bool:
    return ACE_LOW.get(move) == TOTAL


def available(state: State) -> list[Card]:
    return [*free_cards(state.pyramid), *state.stock[:1], *state.waste[-1:]]


def _removals(cards: list[Card]) -> list[Move]:
    kings = [card for card in cards if ACE_LOW[card] == TOTAL]
    pairs = combinations(cards, 2)
    return kings + [pair_move(a, b) for a, b in pairs if ACE_LOW[a] + ACE_LOW[b] == TOTAL]


@dataclass(frozen=True)
class Pyramid(PatienceRules[State, View]):
    slug = "pyramid"
    variants = ("standard", "one-pass")

    @property
    def passes(self) -> int:
        return 1 if self.variant == "one-pass" else 3

    def start(self, deck: Deck) -> State:
        return State(deck[:PLACES], deck[PLACES:])

    def read_move(self, text: str) -> Move:
        match move_parts(text):
            case [first, second] if is_card(first) and is_card(second):
                return pair_move(first, second)
        return super().read_move(text)

    def status(self, state: State) -> Status:
        if not any(state.pyramid):
            return "won"
        # Ending the round before every card has shown would give hidden cards away.
        if state.pass_number == 1 and len(state.stock) > 1:
            return "playing"
        return "playing" if self._removal_in_reach(state) else "lost"

    def view(self, state: State, seat: int = 0) -> View:
        known = state.stock[:1] if state.pass_number == 1 else state.stock
        unseen = frozenset(state.stock[len(known) :])
        return View(state.pyramid, len(state.stock), known, state.waste, state.pass_number, unseen)

    def unseen(self, view: View) -> Deck:
        return tuple(sorted(view.unseen, key=CARD_INDEX.__getitem__))

    def known_talon(self, view: View) -> Deck:
        return view.known_stock + view.waste * (view.pass_number < self.passes)

    def imagined(self, view: View) -> State:
        stock = view.known_stock + self.unseen(view)
        return State(view.pyramid, stock, view.waste, view.pass_number)

    def cards_left(self, state: State) -> int:
        return sum(card is not None for card in state.pyramid)

    def diagram(self, state: State) -> str:
        rows = ["  ".join(state.pyramid[place] or "  " for place in row) for row in ROWS]
        stock = " ".join([str(len(state.stock)), *(f"({card})" for card in state.stock[:1])])
        waste = state.waste[-1] if state.waste else "empty"
        footer = f"Stock: {stock}  Waste: {waste}  Pass {state.pass_number} of {self.passes}"
        return "\n".join([*(row.center(26).rstrip() for row in rows), footer])

    def _can_deal(self, state: State) -> bool:
        return bool(state.stock or (state.waste and state.pass_number < self.passes))

    def _removal_in_reach(self, state: State) -> bool:
        """Whether deals alone lead to a removal. They keep the order of stock and waste."""
        another_pass = state.pass_number < self.passes
        coming = (*(state.waste if another_pass else state.waste[-1:]), *state.stock)
        wanted = {TOTAL} | {TOTAL - ACE_LOW[card] for card in free_cards(state.pyramid)}
        return (
            0 in wanted
            or any(TOTAL - rank in wanted for rank in wanted)
            or any(ACE_LOW[card] in wanted for card in coming)
            or any(ACE_LOW[a] + ACE_LOW[b] == TOTAL for a, b in pairwise(coming))
        )

    def _moves(self, state: State) -> list[Move]:
        return _removals(available(state)) + ([DEAL] if self._can_deal(state) else [])

    def _after(self, state: State, move: Move) -> State:
        if move == DEAL:
            return self._deal(state)
        cards = move.split("-")
        self._check_removal(state, cards)
        return State(
            cleared(state.pyramid, move),
            without(state.stock, *cards),
            without(state.waste, *cards),
            state.pass_number,
        )

    def _deal(self, state: State) -> State:
        if state.stock:
            return state._replace(stock=state.stock[1:], waste=(*state.waste, state.stock[0]))
        if not self._can_deal(state):
            raise IllegalMove("last-pass" if state.waste else "stock-empty")
        return State(state.pyramid, state.waste, (), state.pass_number + 1)

    def _check_removal(self, state: State, cards: list[Card]) -> None:
        if len(set(cards)) < len(cards):
            raise IllegalMove("same-card")
        at_hand = available(state)
        for card in cards:
            if card in at_hand:
                continue
            if card not in state.pyramid:
                raise IllegalMove("not-available")
            if set(cards) & set(covers(state.pyramid, state.pyramid.index(card))):
                raise IllegalMove("covers-partner")
            raise IllegalMove("covered", card=card)
        total = sum(ACE_LOW[card] for card in cards)
        if total != TOTAL and len(cards) == 1:
            raise IllegalMove("needs-partner", card=cards[0], value=TOTAL - total)
        if total != TOTAL:
            raise IllegalMove("not-thirteen", card=cards[0], other=cards[1], value=total)
