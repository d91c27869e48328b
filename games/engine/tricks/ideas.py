"""What tells a right card from a wrong one, by the name of a tip where there is one."""

from games.engine.cards import Card, suit_of
from games.engine.puzzles.puzzle import Idea
from games.engine.tricks.knowledge import beats, seats_to_follow
from games.engine.tricks.pack import HEIGHT, augen
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.state import Course, Trick, View


def _is_alone(view: View) -> bool:
    return view.seat == view.course.soloist


def _leads_trump(view: View, card: Card, not_card: Card) -> bool:
    return not view.course.trick.cards and suit_of(card) == view.course.trump != suit_of(not_card)


def _takes(view: View, card: Card) -> bool:
    trick, trump = view.course.trick, view.course.trump
    return bool(trick.cards) and beats(card, trick.best_card(trump), trump)


def _partner_leads(view: View) -> bool:
    course = view.course
    if _is_alone(view) or not course.trick.cards:
        return False
    return course.trick.winner(course.trump, course.seats) != course.soloist


def _draws_trumps(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    course = view.course
    gone = (card for trick in course.tricks for card in trick.cards)
    out = set(rules.pack).difference(gone, view.hand, view.laid_away)
    return (
        _is_alone(view)
        and _leads_trump(view, right, wrong)
        and course.trump in set(map(suit_of, out))
    )


def _keeps_trumps(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    return _is_alone(view) and _leads_trump(view, wrong, right)


def _leads_side_suit(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    return not _is_alone(view) and _leads_trump(view, wrong, right)


def _gives_augen(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    return _partner_leads(view) and not _takes(view, right) and augen([right]) > augen([wrong])


def _waits_with_augen(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    threatened = view.course.soloist in seats_to_follow(view.course)
    spares = augen([right]) < augen([wrong]) and not _takes(view, wrong)
    return _partner_leads(view) and threatened and spares


def _trumps_in(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    is_choice = suit_of(right) == view.course.trump != suit_of(wrong)
    return is_choice and _takes(view, right) and augen(view.course.trick.cards) > 0


def _ducks(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    return _takes(view, wrong) and not _takes(view, right)


def _takes_over(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    return _takes(view, right) and not _takes(view, wrong)


def _leads_low(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    is_lower = suit_of(right) == suit_of(wrong) and HEIGHT[right] < HEIGHT[wrong]
    return not view.course.trick.cards and is_lower


def _leads_high(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    return _leads_low(rules, view, wrong, right)


def _picks_the_suit(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    return not view.course.trick.cards and suit_of(right) != suit_of(wrong)


def _keeps_the_right_card(rules: TrickRules, view: View, right: Card, wrong: Card) -> bool:
    return bool(view.course.trick.cards) and _takes(view, right) == _takes(view, wrong)


IDEAS: dict[str, Idea] = {
    "draw-trumps": _draws_trumps,
    "give-augen": _gives_augen,
    "trump-rich-tricks": _trumps_in,
    "lead-trumps-in-defence": _leads_side_suit,
    "give-augen-too-soon": _waits_with_augen,
    "keep-trumps": _keeps_trumps,
    "duck": _ducks,
    "take-over": _takes_over,
    "lead-low": _leads_low,
    "lead-high": _leads_high,
    "pick-the-suit": _picks_the_suit,
    "keep-the-right-card": _keeps_the_right_card,
}


def richest_lost_trick(course: Course, first: int, seat: int) -> tuple[Trick, int]:
    """Of those from `first` on that the seat's opponents took, and who took it."""
    taken = ((one, one.winner(course.trump, course.seats)) for one in course.tricks[first:])
    lost = (one for one in taken if (one[1] == course.soloist) != (seat == course.soloist))
    return max(lost, key=lambda one: augen(one[0].cards))
