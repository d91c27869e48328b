"""Pyramid's fair advisor: the move that the exact search wins with in most orders of the stock.

Once every card has shown there is only one order, and the advice is exact.
"""

import numpy as np

from games.engine.cards import CARD_INDEX, FULL_PACK
from games.engine.game import Advice, Move
from games.engine.patience.pyramid import kernel, sampling
from games.engine.patience.pyramid.rules import TOTAL, Pyramid, View, is_king
from games.engine.patience.pyramid.solver import packed, time_of
from games.engine.patience.rules import DEAL

LEAST_MISTAKE = 0.08

_ORDERS_FOR_A_MOVE = 12
# Nodes and table slots: for a sampled order, and for the true one if that was too little.
_QUICK = 1500, 2**10
_THOROUGH = 400_000, 2**17
_EASY_SLOTS = 2**15


def choose(rules: Pyramid, view: View) -> Advice:
    moves = rules.legal_moves(rules.imagined(view))
    if moves == [DEAL]:
        return Advice(DEAL, "no-pair" if view.stock else "turn-over")
    if king := next(filter(is_king, moves), None):
        return Advice(king, "king", {"card": king})
    moves.sort(key=lambda move: _preference(view, move))
    search, best, most = _Search(rules, view, _ORDERS_FOR_A_MOVE), moves[0], 0
    for move in moves:
        wins, _ = search.wins(move, to_beat=most)
        if wins > most:
            best, most = move, wins
        if most == search.orders:
            break
    is_sure = search.orders == most == 1
    if best == DEAL:
        return Advice(DEAL, "deal-wins" if is_sure else "hold-back")
    card, other = best.split("-")
    reason = "pair-wins" if is_sure else "pair-promises" if most else "pair-anyway"
    return Advice(best, reason, {"card": card, "other": other})


def estimate(rules: Pyramid, view: View, move: Move | None = None) -> float | None:
    search = _Search(rules, view, len(sampling.ORDERS))
    wins, left_open = search.wins(move)
    if wins == sampling.HOPELESS:
        return 0.0
    if search.orders == 1:
        return None if left_open else float(wins)
    if move and move != DEAL and set(view.pyramid) <= {None, *move.split("-")}:
        return 1.0
    return (wins + 0.5) / (search.orders + 1)


def warm_up() -> None:
    estimate(Pyramid(), Pyramid().view(Pyramid().start(FULL_PACK)))


def _preference(view: View, move: Move) -> tuple[bool, int]:
    """Of equally good moves, that which takes most from the pyramid; a deal comes last."""
    return move == DEAL, -sum(card in view.pyramid for card in move.split("-"))


class _Search:
    """A view in the kernel's terms, with the memory that the searches of its moves share."""

    def __init__(self, rules: Pyramid, view: View, orders: int) -> None:
        card_at, self._ranks = packed(rules.imagined(view))
        self._bits = {card: 1 << place for place, card in card_at.items()}
        self._cards = sum(self._bits.values())
        self._unseen = sum(1 << CARD_INDEX[card] for card in view.unseen if card in self._bits)
        self.orders = orders if self._unseen.bit_count() > 1 else 1
        self._view, self._end = view, rules.passes * kernel.PASS_TIME
        self._places = np.zeros((TOTAL + 1, kernel.SUITS), np.int64)
        self._lines = np.empty((2, kernel.CARDS // 2), kernel.STEP)
        self._easy_known = np.zeros(_EASY_SLOTS, np.int64)

    def wins(self, move: Move | None, to_beat: int = 0) -> tuple[int, int]:
        """As `count_wins`, which gives up once the move cannot win more often than `to_beat`."""
        position = *self._after(move), self._end, self._unseen
        trial = sampling.ORDERS[: self.orders], self.orders - to_beat - 1
        for nodes, slots in (_QUICK, _THOROUGH):
            depth, tried = np.empty(1, np.int64), np.empty(slots, np.int64)
            memory = self._ranks, self._places, self._lines, depth, tried, self._easy_known
            wins, left_open = sampling.count_wins(*position, *trial, nodes, *memory)
            if self.orders > 1 or not left_open:
                break
        return wins, left_open

    def _after(self, move: Move | None) -> tuple[int, int]:
        """The cards left and the time."""
        view, cards = self._view, self._cards
        if move != DEAL:
            gone = sum(self._bits.get(card, 0) for card in (move or "").split("-"))
            return cards - gone, time_of(view.pass_number, view.waste)
        if view.stock:
            return cards, time_of(view.pass_number, view.waste + view.known_stock[:1])
        return cards, time_of(view.pass_number + 1, ())
