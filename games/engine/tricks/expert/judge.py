"""What a move earns in one layout, if everybody plays on with open cards."""

import sys
from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from games.engine.cards import without
from games.engine.game import Move
from games.engine.tricks import casual
from games.engine.tricks.expert.last_trick import last_trick_share
from games.engine.tricks.expert.masks import Distribution, augen_in, cards_of, mask_of, numbers_of
from games.engine.tricks.expert.search import new_memo, reaches
from games.engine.tricks.expert.trick import NOBODY, Contract, contract_of
from games.engine.tricks.pack import ALL_AUGEN
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.settlement import SCHNEIDER_AUGEN, WINNING_AUGEN, stake_from_each
from games.engine.tricks.state import State, Trick, View

_PLAYOUTS = 6


class OutOfWork(Exception):
    """The judge has visited as many nodes as it may."""


class _Position(NamedTuple):
    """The play after a move. The hands keep the cards of its open trick."""

    contract: Contract
    trick: Trick
    hands: tuple[int, ...]
    face_down: int


class Judge:
    """Scores the moves of one decision for the viewing seat, and counts the work in nodes."""

    def __init__(self, rules: TrickRules, view: View) -> None:
        self.rules, self.view = rules, view
        self.work, self.limit = 0, sys.maxsize
        self._memo = new_memo()
        self._stamps: dict[tuple[tuple[int, ...], Contract], int] = {}
        self._contract = contract_of(rules, view.course)
        self._taken = view.course.trick_augen(of_soloist=True)
        plays = view.course.trick.plays(rules.seats)
        self._on_table = [(seat, mask_of([card])) for seat, card in plays]

    def stakes(self, layout: Distribution, move: Move) -> float:
        position, others = self._after(layout, move), self.rules.seats - 1
        if position.contract.soloist == NOBODY:
            if self.rules.when_all_pass == "redeal":
                return 0
            chance = self._last_trick_chance(position)
            return chance * others - (1 - chance)
        banked = self._taken + augen_in(position.face_down)
        marks = (WINNING_AUGEN, SCHNEIDER_AUGEN + 1)
        each = stake_from_each(next((m for m in marks if self._reaches(position, m - banked)), 0))
        return each * others if position.contract.soloist == self.view.seat else -each

    def margin(self, layout: Distribution, move: Move) -> float:
        """The soloist's Augen, counted for or against the seat. Only once there is a soloist."""
        position, needs = self._after(layout, move), range(1, ALL_AUGEN + 1)
        forced = bisect_left(needs, True, key=lambda need: not self._reaches(position, need))
        total = self._taken + augen_in(position.face_down) + forced
        return total if position.contract.soloist == self.view.seat else -total

    def _last_trick_chance(self, position: _Position) -> float:
        """Exact if the seat can force the last trick or has one opponent, else from playouts."""
        seat, trick = self.view.seat, position.trick
        alone = position._replace(contract=position.contract._replace(soloist=seat))
        if (is_forced := self._reaches(alone, 1)) or self.rules.seats == 2:
            return float(is_forced)
        self.work += _PLAYOUTS * len(self.rules.pack)
        hands, opening = np.array(position.hands, np.int64), numbers_of(trick.cards)
        # The stamp as the seed gives all moves in a layout the same luck.
        return last_trick_share(hands, seat, trick.leader, opening, _PLAYOUTS, self._stamp(alone))

    def _reaches(self, position: _Position, need: int) -> bool:
        contract, trick, hands, _ = position
        start = np.array(hands, np.int64), contract, trick.leader, numbers_of(trick.cards)
        stamp, limit = self._stamp(position), self.limit - self.work
        reached, nodes = reaches(*start, need, self._memo, stamp, limit)
        self.work += nodes
        if self.work > self.limit:
            raise OutOfWork
        return reached

    def _stamp(self, position: _Position) -> int:
        return self._stamps.setdefault((position.hands, position.contract), len(self._stamps) + 1)

    def _after(self, layout: Distribution, move: Move) -> _Position:
        course, hands = self.view.course, list(layout.hands)
        if course.phase == "bidding":
            return self._after_bidding(layout, move)
        if course.phase == "laying-away":
            trick, face_down = course.trick, mask_of(move.split("-"))
            hands[self.view.seat] ^= face_down
        else:
            trick = Trick(course.trick.leader, (*course.trick.cards, move))
            face_down = layout.face_down
            for seat, card in self._on_table:
                hands[seat] |= card
        return _Position(self._contract, trick, tuple(hands), face_down)

    def _after_bidding(self, layout: Distribution, move: Move) -> _Position:
        """The later seats bid, and the soloist lays away, unaware of the other hands."""
        rules = self.rules
        hands = tuple(map(cards_of, layout.hands))
        state = rules.apply(State(self.view.course, hands, cards_of(layout.face_down)), move)
        while state.course.phase == "bidding":
            hand = state.hands[rules.mover(state)]
            state = rules.apply(state, casual.bid(rules, hand, rules.legal_moves(state)))
        course, contract = state.course, contract_of(rules, state.course)
        if course.soloist is None:
            return _Position(contract, course.trick, *layout)
        laid_away = casual.lay_away(state.hands[course.soloist], course.trump)
        masks = tuple(mask_of(without(hand, *laid_away)) for hand in state.hands)
        return _Position(contract, course.trick, masks, mask_of(laid_away))
