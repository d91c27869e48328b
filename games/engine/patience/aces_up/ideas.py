"""What tells a better move of Aces Up from a worse one."""

from collections.abc import Callable
from typing import NamedTuple

from games.engine.cards import ACE_HIGH, Card, suit_of, tops, without
from games.engine.game import Move
from games.engine.patience.aces_up.rules import AcesUp, State, View, removable
from games.engine.patience.rules import DEAL
from games.engine.puzzles.puzzle import Facts, Idea, prefers


def beneath(view: View | State, move: Move) -> Card | None:
    """What a move to an empty pile uncovers."""
    piles = (pile for pile in view.piles if pile[1:] and move.startswith(f"{pile[-1]}-"))
    return next((pile[-2] for pile in piles), None)


def _pairs_a_suit(rules: AcesUp, view: View, move: Move) -> bool | None:
    card = beneath(view, move)
    return suit_of(card) in map(suit_of, tops(view.piles)) if card else None


def _height(rules: AcesUp, view: View, move: Move) -> int | None:
    return ACE_HIGH[move[:2]] if beneath(view, move) else None


def _uncovers_low(rules: AcesUp, view: View, move: Move) -> int | None:
    return -ACE_HIGH[card] if (card := beneath(view, move)) else None


def _coming(rules: AcesUp, view: View, card: Card) -> list[int]:
    """By how much each unseen card of its suit is higher."""
    others = (other for other in rules.unseen(view) if suit_of(other) == suit_of(card))
    return [ACE_HIGH[other] - ACE_HIGH[card] for other in others]


def _outlasts_the_stock(rules: AcesUp, view: View, move: Move) -> bool | None:
    if not (view.stock and beneath(view, move)):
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
        if removable(view.piles) or not (beneath(view, right) and beneath(view, wrong)):
            return False
        good, bad = _dig(view, right), _dig(view, wrong)
        return good.gaps > bad.gaps and how(good, bad)

    return fits


def _keeps_gap(rules: AcesUp, view: View, right: Move, wrong: Move) -> bool:
    return right == DEAL and bool(beneath(view, wrong))


def _removes_first(rules: AcesUp, view: View, right: Move, wrong: Move) -> bool:
    return right in removable(view.piles) and bool(beneath(view, wrong))


def _uses_gap(rules: AcesUp, view: View, right: Move, wrong: Move) -> bool:
    return wrong == DEAL and bool(beneath(view, right))


def _removes_all(rules: AcesUp, view: View, right: Move, wrong: Move) -> bool:
    return wrong == DEAL and right in removable(view.piles)


def _naming_what_shows(idea: Idea) -> Idea:
    """`good` and `bad` are the cards that the two moves uncover."""

    def fits(rules: AcesUp, view: View, right: Move, wrong: Move) -> Facts | None:
        uncovered = {"good": beneath(view, right), "bad": beneath(view, wrong)}
        return uncovered if idea(rules, view, right, wrong) else None

    return fits


_IDEAS: dict[str, Idea] = {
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
IDEAS = {name: _naming_what_shows(idea) for name, idea in _IDEAS.items()}
