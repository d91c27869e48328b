"""Aces Up's puzzles: before the last deal, or after it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import permutations
from typing import NamedTuple

from games.engine.cards import ACE_HIGH, Card, suit_of, without
from games.engine.game import Move
from games.engine.patience.aces_up.rules import PILES, AcesUp, State, View, removable, tops
from games.engine.patience.endings import Endings, Memory
from games.engine.patience.rules import DEAL
from games.engine.puzzles.mixing import Mix
from games.engine.puzzles.puzzle import Idea, prefers

_FEWEST_CARDS = 3


def _beneath(view: View | State, move: Move) -> Card | None:
    """What a move to an empty pile uncovers."""
    piles = (pile for pile in view.piles if pile[1:] and move.startswith(f"{pile[-1]}-"))
    return next((pile[-2] for pile in piles), None)


def _pairs_a_suit(rules: AcesUp, view: View, move: Move) -> bool | None:
    card = _beneath(view, move)
    return suit_of(card) in map(suit_of, tops(view.piles)) if card else None


def _height(rules: AcesUp, view: View, move: Move) -> int | None:
    return ACE_HIGH[move[:2]] if _beneath(view, move) else None


def _uncovers_low(rules: AcesUp, view: View, move: Move) -> int | None:
    return -ACE_HIGH[card] if (card := _beneath(view, move)) else None


def _coming(rules: AcesUp, view: View, card: Card) -> list[int]:
    """By how much each unseen card of its suit is higher."""
    seen = {*view.removed, *(card for pile in view.piles for card in pile)}
    others = (other for other in rules.pack if other not in seen and other[1] == card[1])
    return [ACE_HIGH[other] - ACE_HIGH[card] for other in others]


def _outlasts_the_stock(rules: AcesUp, view: View, move: Move) -> bool | None:
    if not (view.stock and _beneath(view, move)):
        return None
    return all(lead < 0 for lead in _coming(rules, view, move[:2]))


def _holds_back(rules: AcesUp, view: View, right: Move, wrong: Move) -> bool:
    return wrong in removable(view.piles) and min(_coming(rules, view, wrong), default=0) < 0


class _Dig(NamedTuple):
    """A move to an empty pile, and all the removals that follow."""

    card: Card
    gaps: int
    """Those that it opens."""
    gone: set[Card]
    reaches_across: bool
    """Whether a card of a third pile goes."""


def _dig(view: View, move: Move) -> _Dig:
    card, gone = move[:2], set[Card]()
    piles = (*(without(pile, card) for pile in view.piles if pile), (card,))
    while beaten := removable(piles):
        gone.update(beaten)
        piles = tuple(without(pile, *beaten) for pile in piles)
    source = next(pile for pile in view.piles if card in pile)
    return _Dig(card, piles.count(()), gone, not gone <= set(source))


def _regains_gap(how: Callable[[_Dig, _Dig], bool]) -> Idea:
    def fits(rules: AcesUp, view: View, right: Move, wrong: Move) -> bool:
        if removable(view.piles) or not (_beneath(view, right) and _beneath(view, wrong)):
            return False
        good, bad = _dig(view, right), _dig(view, wrong)
        return good.gaps > bad.gaps and how(good, bad)

    return fits


def _keeps_gap(rules: AcesUp, view: View, right: Move, wrong: Move) -> bool:
    return right == DEAL and bool(_beneath(view, wrong))


def _removes_first(rules: AcesUp, view: View, right: Move, wrong: Move) -> bool:
    return right in removable(view.piles) and bool(_beneath(view, wrong))


def _uses_gap(rules: AcesUp, view: View, right: Move, wrong: Move) -> bool:
    return wrong == DEAL and bool(_beneath(view, right))


def _removes_all(rules: AcesUp, view: View, right: Move, wrong: Move) -> bool:
    return wrong == DEAL and right in removable(view.piles)


class AcesUpEndings(Endings[State]):
    ideas = {
        "hold-back": _holds_back,
        "keep-gap": _keeps_gap,
        "resist-the-bait": _regains_gap(lambda good, bad: len(bad.gone) >= len(good.gone)),
        "chain-reaction": _regains_gap(lambda good, bad: good.reaches_across),
        "swap-the-gap": _regains_gap(lambda good, bad: good.card not in good.gone),
        "aces-last": _regains_gap(lambda good, bad: bad.card[0] == "A" != good.card[0]),
        "borrow-the-gap": _regains_gap(lambda good, bad: good.card in good.gone),
        "watch-suits": prefers(_pairs_a_suit),
        "dig-beatable": prefers(_outlasts_the_stock),
        "move-highest": prefers(_height),
        "uncover-high": prefers(_uncovers_low),
        "refill-at-once": _removes_first,
        "deal-early": _uses_gap,
        "remove-all": _removes_all,
    }
    # The advisor's rounds seldom come close, but its last deal is more often worth a thought.
    players = ("solver", *["advisor"] * 7)
    mix = Mix(500, idea=0.25)

    def is_late(self, state: State) -> bool:
        return len(state.stock) <= PILES

    def greedy(self, rules: AcesUp, state: State) -> Move:
        shifts = [move for move in rules.legal_moves(state) if _beneath(state, move)]
        highest = max(shifts, key=lambda move: ACE_HIGH[move[:2]], default=DEAL)
        return rules.automatic_move(state) or highest

    def is_no_puzzle(self, rules: AcesUp, state: State, solution: Sequence[Move]) -> bool:
        return rules.cards_left(state) == 1

    def is_dull(self, rules: AcesUp, state: State, solution: Sequence[Move]) -> bool:
        """With so few cards there is nothing to work out."""
        return rules.cards_left(state) < _FEWEST_CARDS

    def key(self, state: State) -> Hashable:
        return tuple(sorted(state.piles)), frozenset(state.stock)

    def label(self, move: Move) -> str:
        """One empty pile is as good as another."""
        return move if move == DEAL else move[:3]

    def orders(self, state: State, move: Move) -> Iterable[State]:
        stocks = permutations(state.stock) if move == DEAL else ()
        return (state._replace(stock=stock) for stock in stocks)

    def memory(self, state: State) -> Memory:
        return Memory(unseen=tuple(sorted(state.stock, key=lambda c: (c[1], ACE_HIGH[c]))))
