"""The rules of a trick as the kernels see them."""

from functools import cache
from typing import NamedTuple

from games.engine.compiled import compiled
from games.engine.tricks.expert.masks import CARD_AUGEN, NUMBERS, above, in_suit, suit, suit_number
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.state import Course, Trick

NO_CARD = -1
NOBODY = -1


class Contract(NamedTuple):
    soloist: int
    trump: int
    must_trump: bool
    must_beat: bool


class Turn(NamedTuple):
    """The open trick, as the seat to move finds it."""

    seat: int
    place: int = 0
    """How many cards lie in it."""
    led: int = 0
    best: int = NO_CARD
    holder: int = NOBODY
    pot: int = 0


@cache
def duties(rules: TrickRules) -> tuple[bool, bool]:
    """Whether one must trump, and whether one must beat a trump lead, asked of the rules."""
    must_trump = "7S" not in rules.playable(("7H", "7S"), Trick(0, ("AC",)), "H")
    must_beat = "7H" not in rules.playable(("AH", "7H"), Trick(0, ("KH",)), "H")
    return must_trump, must_beat


def contract_of(rules: TrickRules, course: Course) -> Contract:
    soloist = NOBODY if course.soloist is None else course.soloist
    return Contract(soloist, suit_number(course.trump), *duties(rules))


def turns_of(trick: Trick, trump: int, seats: int) -> list[Turn]:
    """The turn before each card of a trick, and the one after its last."""
    turns = [Turn(trick.leader)]
    for card in trick.cards:
        turns.append(after_card(turns[-1], NUMBERS[card], trump, seats))
    return turns


@compiled
def beats(card: int, best: int, trump: int) -> bool:
    return card > best if suit(card) == suit(best) else suit(card) == trump


@compiled
def options(hand: int, turn: Turn, contract: Contract) -> int:
    if not turn.place:
        return hand
    following = in_suit(hand, turn.led)
    if following and contract.must_beat and turn.led == contract.trump:
        return above(following, turn.best) or following
    return following or (in_suit(hand, contract.trump) if contract.must_trump else 0) or hand


@compiled
def after_card(turn: Turn, card: int, trump: int, seats: int) -> Turn:
    """The trick is complete once `place` has reached the number of seats."""
    seat, place, led, best, holder, pot = turn
    if place == 0 or beats(card, best, trump):
        best, holder = card, seat
    following = seat + 1 if seat + 1 < seats else 0
    led = led if place else suit(card)
    return Turn(following, place + 1, led, best, holder, pot + CARD_AUGEN[card])
