"""What a move earns in one layout, if everybody plays on with open cards."""

import sys
from functools import cache
from typing import NamedTuple

import numpy as np

from games.engine.cards import Deck, without
from games.engine.game import Move
from games.engine.tricks import casual
from games.engine.tricks.expert.last_trick import last_trick_share
from games.engine.tricks.expert.masks import (
    NUMBERS,
    Distribution,
    Ints,
    cards_of,
    mask_of,
    suit_number,
)
from games.engine.tricks.expert.search import new_memo, reaches
from games.engine.tricks.expert.trick import Contract, duties
from games.engine.tricks.pack import ALL_AUGEN, AUGEN
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.settlement import SCHNEIDER_AUGEN, WINNING_AUGEN, stake_from_each
from games.engine.tricks.state import State, Trick, View

_PLAYOUTS = 6
_AUGEN_OF_RANK = [(mask_of(rank + suit for suit in "CDHS"), each) for rank, each in AUGEN.items()]


class OutOfWork(Exception):
    """The judge has visited as many nodes as it may."""


class _Position(NamedTuple):
    """The play after a move. The hands keep the cards of its open trick."""

    soloist: int | None
    trump: str | None
    trick: Trick
    hands: tuple[int, ...]
    face_down: int


class OpenCardPlay:
    """A position in the play with all cards known, and the search's answers about it."""

    def __init__(
        self, judge: "Judge", hands: tuple[int, ...], contract: Contract, trick: Trick
    ) -> None:
        """`hands` still hold the cards of `trick`."""
        self._judge = judge
        self._hands: Ints = np.array(hands, np.int64)
        self._contract = contract
        self._leader = trick.leader
        self._opening: Ints = np.array([NUMBERS[card] for card in trick.cards], np.int64)
        self._stamp = judge.stamps.setdefault((hands, self._contract), len(judge.stamps) + 1)

    def reaches(self, need: int) -> bool:
        judge = self._judge
        position = self._hands, self._contract, self._leader, self._opening
        reached, nodes = reaches(*position, need, judge.memo, self._stamp, judge.limit - judge.work)
        judge.work += nodes
        if judge.work > judge.limit:
            raise OutOfWork
        return reached

    def stake(self, banked: int) -> int:
        """What the soloist gets from each opponent, with `banked` Augen already safe."""
        marks = (WINNING_AUGEN, SCHNEIDER_AUGEN + 1)
        return stake_from_each(next((mark for mark in marks if self.reaches(mark - banked)), 0))

    def augen(self) -> int:
        """The Augen that the soloist can still force."""
        low, high = 0, ALL_AUGEN
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if self.reaches(middle) else (low, middle - 1)
        return low

    def last_trick_chance(self) -> float:
        """Exact if the seat can force the last trick or has one opponent, else from playouts."""
        if self.reaches(1):
            return 1.0
        if len(self._hands) == 2:
            return 0.0
        self._judge.work += _PLAYOUTS * len(self._judge.rules.pack)
        seat = self._contract.soloist
        # The stamp as the seed gives all moves in a layout the same luck.
        return last_trick_share(
            self._hands, seat, self._leader, self._opening, _PLAYOUTS, self._stamp
        )


class Judge:
    """Scores the moves of one decision for the viewing seat, and counts the work in nodes."""

    def __init__(self, rules: TrickRules, view: View) -> None:
        self.rules, self.view = rules, view
        self.work, self.limit = 0, sys.maxsize
        self.memo = new_memo()
        self.stamps: dict[tuple[tuple[int, ...], Contract], int] = {}
        self._taken = view.course.trick_augen(of_soloist=True)
        self._duties = duties(rules)
        plays = view.course.trick.plays(rules.seats)
        self._on_table = [(seat, mask_of([card])) for seat, card in plays]

    def stakes(self, layout: Distribution, move: Move) -> float:
        position = self._after(layout, move)
        if position.soloist is None and self.rules.when_all_pass == "redeal":
            return 0
        hand, others = self._open_hand(position), self.rules.seats - 1
        if position.soloist is None:
            chance = hand.last_trick_chance()
            return chance * others - (1 - chance)
        each = hand.stake(self._taken + _augen_in(position.face_down))
        return each * others if position.soloist == self.view.seat else -each

    def margin(self, layout: Distribution, move: Move) -> float:
        """The soloist's Augen, counted for or against the seat. Only once there is a soloist."""
        position = self._after(layout, move)
        total = self._taken + _augen_in(position.face_down) + self._open_hand(position).augen()
        return total if position.soloist == self.view.seat else -total

    def open_hand(self, layout: Distribution, move: Move) -> OpenCardPlay:
        return self._open_hand(self._after(layout, move))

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
        return _Position(course.soloist, course.trump, trick, tuple(hands), face_down)

    def _after_bidding(self, layout: Distribution, move: Move) -> _Position:
        """The later seats bid, and the soloist lays away, unaware of the other hands."""
        rules = self.rules
        hands = tuple(map(cards_of, layout.hands))
        state = rules.apply(State(self.view.course, hands, cards_of(layout.face_down)), move)
        while state.course.phase == "bidding":
            hand = state.hands[state.course.turn or 0]
            state = rules.apply(state, casual.bid(rules, hand, rules.legal_moves(state)))
        course = state.course
        if course.soloist is None:
            return _Position(None, None, course.trick, *layout)
        laid_away: Deck = casual.lay_away(state.hands[course.soloist], course.trump)
        masks = tuple(mask_of(without(hand, *laid_away)) for hand in state.hands)
        return _Position(course.soloist, course.trump, course.trick, masks, mask_of(laid_away))

    def _open_hand(self, position: _Position) -> OpenCardPlay:
        alone = self.view.seat if position.soloist is None else position.soloist
        contract = Contract(alone, suit_number(position.trump), *self._duties)
        return OpenCardPlay(self, position.hands, contract, position.trick)


@cache
def _augen_in(cards: int) -> int:
    return sum((cards & rank).bit_count() * each for rank, each in _AUGEN_OF_RANK)
