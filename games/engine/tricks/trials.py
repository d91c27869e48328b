"""The experiments on single deals from which the strategy pages take their figures."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import product
from typing import NamedTuple

from games.engine.cards import rank_of, suit_of
from games.engine.deals import numbered_deck
from games.engine.game import Move
from games.engine.tricks import bots
from games.engine.tricks.arena import line_up, play_out
from games.engine.tricks.calibration import BidCalibration
from games.engine.tricks.habits import MISTAKES, TrickHabit, bot_name
from games.engine.tricks.rules import PASS, TrickRules, bid_move, of_suit
from games.engine.tricks.strength import best_points, bidding_points

_NEVER_BID = 2
"""More points short of the casual count than this, bids are too rare to look for."""


class HabitFork(NamedTuple):
    """The first move in a hand that a habit changes, and the seat's stakes either way."""

    deal: int
    seat: int
    moves: tuple[Move, ...]
    """Those that lead up to it."""
    move_with: Move
    move_without: Move
    stakes_with: int
    stakes_without: int

    @property
    def effect(self) -> int:
        return self.stakes_with - self.stakes_without


def forks(
    rules: TrickRules, habits: Sequence[TrickHabit], deal: int
) -> dict[TrickHabit, list[HabitFork]]:
    """Among casual players, each seat in turn switches each habit. Unchanged hands are left out."""
    state = rules.start(numbered_deck(deal, rules.pack))
    usual = play_out(rules, state, ["casual"] * rules.seats)
    found: dict[TrickHabit, list[HabitFork]] = {habit: [] for habit in habits}
    for played, move in enumerate(usual.moves):
        seat = rules.mover(state)
        view = rules.view(state, seat)
        for habit in habits if len(rules.options(view)) > 1 else ():
            if any(fork.seat == seat for fork in found[habit]):
                continue
            other = bots.choose(bot_name(habit), rules, view)
            if other == move:
                continue
            switched = play_out(rules, state, line_up(rules, bot_name(habit), seat, "casual"))
            moves = move, other
            stakes = usual.settlement.stakes[seat], switched.settlement.stakes[seat]
            if habit in MISTAKES:
                moves, stakes = moves[::-1], stakes[::-1]
            found[habit].append(HabitFork(deal, seat, usual.moves[:played], *moves, *stakes))
        state = rules.apply(state, move)
    return found


def uncalibrated_solo(rules: TrickRules, deal: int) -> tuple[float, bool] | None:
    """A deal among experts who take their playouts at their word.

    The share of the playouts that the soloist won, and whether the game was won; None if all pass.
    """
    from games.engine.tricks.expert.decision import decide_bid

    state, share = rules.start(numbered_deck(deal, rules.pack)), None
    if best_points(rules, state.hands) < bidding_points(rules) - _NEVER_BID:
        return None
    while state.course.phase == "bidding":
        view = rules.view(state, rules.mover(state))
        move, chances = decide_bid(rules, view, False, BidCalibration())
        if rules.seats == 2 and len(rules.trump_suits) == 1:
            # Here a pass costs so much that weak hands are bid too, so the line has to know them.
            move = bid_move(rules.trump_suits)
        state, share = rules.apply(state, move), chances.get(move, share)
    if share is None:
        return None
    return share, play_out(rules, state, ["expert"] * rules.seats).settlement.kind == "won"


class HandKind(NamedTuple):
    trumps: int
    trump_ace: bool
    side_ace: bool


HAND_KINDS = [
    HandKind(trumps, trump_ace, side_ace)
    for trumps in (3, 4, 5)
    for trump_ace in (False, True)
    for side_ace in (False, True)
]


def chances_by_kind(
    rules: TrickRules, deals: Iterable[int], hands: int
) -> dict[HandKind, list[float]]:
    """The expert's chance for up to so many hands of each kind, if those before have passed."""
    from games.engine.tricks.expert.decision import decide

    found: dict[HandKind, list[float]] = {kind: [] for kind in HAND_KINDS}
    for deal in deals:
        start = rules.start(numbered_deck(deal, rules.pack))
        for (seat, hand), trump in product(enumerate(start.hands), rules.trump_suits):
            aces = {suit_of(card) for card in hand if rank_of(card) == "A"}
            kind = HandKind(len(of_suit(hand, trump)), trump in aces, bool(aces - {trump}))
            if kind in found and len(found[kind]) < hands:
                view = rules.view(reduce(rules.apply, [PASS] * seat, start), seat)
                found[kind].append(decide(rules, view).chances[bid_move(trump)])
    return found
