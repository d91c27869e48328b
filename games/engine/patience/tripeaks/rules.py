"""TriPeaks: clear three peaks onto the waste, one rank up or down at a time."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from games.engine.cards import ACE_LOW, Card, Deck, all_but
from games.engine.errors import IllegalMove
from games.engine.game import Move, Status
from games.engine.patience.rules import DEAL, PatienceRules

ROWS = (range(3), range(3, 9), range(9, 18), range(18, 28))
PLACES = 28
_LEFT_COVER = (3, 5, 7, 9, 10, 12, 13, 15, 16, *ROWS[3][:-1])
COVERED_BY = {place: (left, left + 1) for place, left in enumerate(_LEFT_COVER)}

Places: TypeAlias = tuple[Card | None, ...]
"""The peaks from the top down and left to right."""


class State(NamedTuple):
    peaks: Places
    """None where a card is gone."""
    waste: Deck
    """The top card last."""
    stock: Deck
    """The next card first."""


class View(NamedTuple):
    peaks: Places
    """None where a card is gone or lies face down."""
    face_down: frozenset[int]
    """Places."""
    waste: Deck
    stock: int


def fits(card: Card, onto: Card) -> bool:
    return abs(ACE_LOW[card] - ACE_LOW[onto]) in (1, 12)


def covered(peaks: Places) -> frozenset[int]:
    """The places whose cards are not free."""
    return frozenset(
        place
        for place, (left, right) in COVERED_BY.items()
        if peaks[place] and (peaks[left] or peaks[right])
    )


def free_cards(peaks: Places) -> list[Card]:
    """Of a state or of a view: a card that lies face down covers only others that do."""
    held = covered(peaks)
    return [card for place, card in enumerate(peaks) if card and place not in held]


@dataclass(frozen=True)
class TriPeaks(PatienceRules[State, View]):
    slug = "tripeaks"
    variants = ("standard", "open")

    def start(self, deck: Deck) -> State:
        return State(deck[:PLACES], (deck[PLACES],), deck[PLACES + 1 :])

    def status(self, state: State) -> Status:
        if not any(state.peaks):
            return "won"
        return "playing" if state.stock or self._moves(state) else "lost"

    def view(self, state: State, seat: int = 0) -> View:
        hidden = frozenset() if self.variant == "open" else covered(state.peaks)
        shown = tuple(None if at in hidden else card for at, card in enumerate(state.peaks))
        return View(shown, hidden, state.waste, len(state.stock))

    def unseen(self, view: View) -> Deck:
        return all_but(view.peaks, view.waste)

    def unseen_in_stock(self, view: View) -> int:
        return view.stock

    def imagined(self, view: View) -> State:
        cards = iter(self.unseen(view))
        peaks = tuple(
            next(cards) if at in view.face_down else one for at, one in enumerate(view.peaks)
        )
        return State(peaks, view.waste, tuple(cards))

    def cards_left(self, state: State) -> int:
        return len(state.peaks) - state.peaks.count(None)

    def diagram(self, state: State) -> str:
        view = self.view(state)
        indents = {place: 4 * at for at, place in enumerate(ROWS[-1])}
        for place in reversed(COVERED_BY):
            indents[place] = indents[COVERED_BY[place][0]] + 2
        lines = []
        for row in ROWS:
            line = ""
            for place in row:
                card = "##" if place in view.face_down else view.peaks[place]
                line = line.ljust(indents[place]) + (card or "")
            lines.append(line.rstrip())
        return "\n".join([*lines, f"Waste: {state.waste[-1]}  Stock: {len(state.stock)}"])

    def _moves(self, state: State) -> list[Move]:
        plays = [card for card in free_cards(state.peaks) if fits(card, state.waste[-1])]
        return [*plays, DEAL] if state.stock else plays

    def _after(self, state: State, move: Move) -> State:
        peaks, waste, stock = state
        if move == DEAL:
            if not stock:
                raise IllegalMove("stock-empty")
            return State(peaks, (*waste, stock[0]), stock[1:])
        if move not in peaks:
            raise IllegalMove("not-available")
        place = peaks.index(move)
        if any(peaks[cover] for cover in COVERED_BY.get(place, ())):
            # Another answer would tell a face-down card from one in the stock.
            if self.variant == "open":
                raise IllegalMove("covered", card=move)
            raise IllegalMove("not-available")
        if not fits(move, waste[-1]):
            raise IllegalMove("not-adjacent", card=move, other=waste[-1])
        return State((*peaks[:place], None, *peaks[place + 1 :]), (*waste, move), stock)
