"""Who pays whom after a hand."""

from typing import Literal, NamedTuple

from games.engine.tricks.knowledge import unseen_cards
from games.engine.tricks.pack import ALL_AUGEN, BLIND_SIZE, augen
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.state import Course, State, View

WINNING_AUGEN = 66
SCHNEIDER_AUGEN = 30
CHANCE_THAT_PAYS = 2 / 3
"""A lost game costs twice what a won one earns."""


class Settlement(NamedTuple):
    kind: Literal["won", "lost", "schneider", "last-trick", "redeal"]
    stakes: tuple[int, ...]
    seat: int | None = None
    """The soloist, or who took the last trick when all passed."""
    augen: int = 0
    """The soloist's, with the cards laid away."""


def stake_from_each(total: int) -> int:
    """What the soloist gets from each opponent for these Augen; negative when the soloist pays."""
    if total >= WINNING_AUGEN:
        return 1
    return -3 if total <= SCHNEIDER_AUGEN else -2


def settle(state: State) -> Settlement:
    course = state.course

    def paid_to(winner: int, each: int) -> tuple[int, ...]:
        others = course.seats - 1
        return tuple(each * others if seat == winner else -each for seat in range(course.seats))

    if not course.tricks:
        return Settlement("redeal", (0,) * course.seats)
    if course.soloist is None:
        winner = course.tricks[-1].winner(None, course.seats)
        return Settlement("last-trick", paid_to(winner, 1), winner)
    total = soloist_augen(state)
    each = stake_from_each(total)
    stakes = paid_to(course.soloist, each)
    if each > 0:
        return Settlement("won", stakes, course.soloist, total)
    return Settlement("schneider" if each == -3 else "lost", stakes, course.soloist, total)


def soloist_augen(state: State) -> int:
    return state.course.trick_augen(of_soloist=True) + augen(state.laid_away)


def own_augen(view: View) -> int:
    """The Augen that the viewing seat's side has taken."""
    alone = view.seat == view.course.soloist
    return view.course.trick_augen(of_soloist=alone) + augen(view.laid_away)


def is_decided(rules: TrickRules, view: View) -> bool:
    """Whether this seat can tell from the Augen taken that no card changes the stakes."""
    course = view.course
    if course.phase != "playing" or course.soloist is None:
        return False
    laid_away = view.laid_away
    if not laid_away:
        unseen = unseen_cards(rules, view)
        laid_away = tuple(sorted(unseen, key=lambda card: augen([card]))[:BLIND_SIZE])
    least = course.trick_augen(of_soloist=True) + augen(laid_away)
    most = ALL_AUGEN - course.trick_augen(of_soloist=False)
    return stake_from_each(least) == stake_from_each(most)


def is_lost(course: Course, seat: int) -> bool:
    """Whether the other side's tricks already win the hand."""
    if course.soloist == seat:
        return course.trick_augen(of_soloist=False) > ALL_AUGEN - WINNING_AUGEN
    return course.soloist is not None and course.trick_augen(of_soloist=True) >= WINNING_AUGEN
