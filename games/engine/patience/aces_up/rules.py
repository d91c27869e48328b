"""Aces Up: remove every card that a higher one of its suit beats."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from games.engine.cards import (
    ACE_HIGH,
    Card,
    Deck,
    Piles,
    all_but,
    rank_of,
    suit_of,
    tops,
    without_top,
)
from games.engine.errors import IllegalMove
from games.engine.game import Move, Status
from games.engine.notation import is_card, move_parts
from games.engine.patience.rules import DEAL, PatienceRules

PILES = 4


class State(NamedTuple):
    piles: Piles
    stock: Deck
    """The next card first."""
    removed: Deck = ()


class View(NamedTuple):
    piles: Piles
    """Every card in a pile was on top once, so the player has seen it."""
    stock: int
    removed: Deck


def beater(card: Card, piles: Piles) -> Card | None:
    """A top card that allows `card` to be removed."""
    for top in tops(piles):
        if suit_of(top) == suit_of(card) and ACE_HIGH[top] > ACE_HIGH[card]:
            return top
    return None


def removable(piles: Piles) -> list[Card]:
    return [card for card in tops(piles) if beater(card, piles)]


def _shifted(piles: Piles, source: int, target: int) -> Piles:
    after = list(piles)
    after[target] += piles[source][-1:]
    after[source] = piles[source][:-1]
    return tuple(after)


@dataclass(frozen=True)
class AcesUp(PatienceRules[State, View]):
    slug = "aces-up"
    variants = ("standard", "aces-only", "any-pile")

    def start(self, deck: Deck) -> State:
        return State(tuple((card,) for card in deck[:PILES]), deck[PILES:])

    def read_move(self, text: str) -> Move:
        match move_parts(text):
            case [card, "1" | "2" | "3" | "4" as pile] if is_card(card):
                return f"{card}-{pile}"
        return super().read_move(text)

    def status(self, state: State) -> Status:
        if state.stock:
            return "playing"
        if all(rank_of(card) == "A" for pile in state.piles for card in pile):
            return "won"
        if self.variant == "any-pile" or self._removal_in_reach(state.piles):
            return "playing"
        return "lost"

    def view(self, state: State, seat: int = 0) -> View:
        return View(state.piles, len(state.stock), state.removed)

    def unseen(self, view: View) -> Deck:
        return all_but(view.removed, *view.piles)

    def imagined(self, view: View) -> State:
        return State(view.piles, self.unseen(view), view.removed)

    def cards_left(self, state: State) -> int:
        return sum(rank_of(card) != "A" for pile in (*state.piles, state.stock) for card in pile)

    def automatic_move(self, state: State) -> Move | None:
        return min(removable(state.piles), key=ACE_HIGH.__getitem__, default=None)

    def diagram(self, state: State) -> str:
        rows = ["  ".join(row) for row in zip_longest(*state.piles, fillvalue="  ")]
        return "\n".join([" 1   2   3   4", *rows, f"Stock: {len(state.stock)}"])

    def shifts(self, piles: Piles) -> list[tuple[int, int]]:
        """Each source and target pile, from 0, between which a card may move."""
        return [
            (source, target)
            for source, pile in enumerate(piles)
            if pile and (self.variant != "aces-only" or rank_of(pile[-1]) == "A")
            for target, other in enumerate(piles)
            if target != source and (not other or self.variant == "any-pile")
        ]

    def _removal_in_reach(self, piles: Piles) -> bool:
        seen, waiting = {piles}, [piles]
        while waiting:
            piles = waiting.pop()
            if removable(piles):
                return True
            for source, target in self.shifts(piles):
                after = _shifted(piles, source, target)
                if after not in seen:
                    seen.add(after)
                    waiting.append(after)
        return False

    def _moves(self, state: State) -> list[Move]:
        piles = state.piles
        shifts = [f"{piles[source][-1]}-{target + 1}" for source, target in self.shifts(piles)]
        return [*removable(piles), *shifts, *([DEAL] if state.stock else [])]

    def _after(self, state: State, move: Move) -> State:
        if move == DEAL:
            if not state.stock:
                raise IllegalMove("stock-empty")
            dealt = zip(state.piles, state.stock[:PILES], strict=True)
            piles = tuple((*pile, card) for pile, card in dealt)
            return State(piles, state.stock[PILES:], state.removed)
        card, _, target = move.partition("-")
        source = next((at for at, pile in enumerate(state.piles) if pile[-1:] == (card,)), None)
        if source is None:
            raise IllegalMove("not-on-top")
        if target:
            return self._shift(state, source, int(target) - 1)
        return self._remove(state, card)

    def _shift(self, state: State, source: int, target: int) -> State:
        if source == target:
            raise IllegalMove("same-pile")
        if state.piles[target] and self.variant != "any-pile":
            raise IllegalMove("pile-not-empty", pile=target + 1)
        if (source, target) not in self.shifts(state.piles):
            raise IllegalMove("aces-only")
        return state._replace(piles=_shifted(state.piles, source, target))

    def _remove(self, state: State, card: Card) -> State:
        if rank_of(card) == "A":
            raise IllegalMove("ace-stays")
        if not beater(card, state.piles):
            alone = [suit_of(top) for top in tops(state.piles)].count(suit_of(card)) == 1
            raise IllegalMove("no-same-suit" if alone else "no-higher-card", card=card)
        return State(without_top(state.piles, card), state.stock, (*state.removed, card))
