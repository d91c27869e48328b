"""What tells a right card from a wrong one, by the name of a tip where there is one."""

from games.engine.cards import Card, suit_of
from games.engine.game import AnyRules
from games.engine.tricks.knowledge import beats, seats_to_follow, unseen_cards
from games.engine.tricks.pack import HEIGHT, augen
from games.engine.tricks.rules import of_suit
from games.engine.tricks.state import Course, Trick, View


def ideas_in_view(rules: AnyRules, view: View, right: Card, wrong: Card) -> list[str]:
    """The most telling first. Any two cards have one."""
    fits = (_following if view.course.trick.cards else _leading)(rules, view, right, wrong)
    return [name for name, does in fits.items() if does]


def _leading(rules: AnyRules, view: View, right: Card, wrong: Card) -> dict[str, bool]:
    trump, is_alone = view.course.trump, view.seat == view.course.soloist
    are_trumps_out = bool(of_suit(unseen_cards(rules, view), trump))
    is_same_suit = suit_of(right) == suit_of(wrong)
    spares_a_trump = suit_of(wrong) == trump != suit_of(right)
    return {
        "draw-trumps": is_alone and suit_of(right) == trump != suit_of(wrong) and are_trumps_out,
        "lead-trumps-in-defence": spares_a_trump and not is_alone,
        "keep-trumps": spares_a_trump and is_alone,
        "lead-low": is_same_suit and HEIGHT[right] < HEIGHT[wrong],
        "lead-high": is_same_suit and HEIGHT[right] > HEIGHT[wrong],
        "pick-the-suit": not is_same_suit,
    }


def _following(rules: AnyRules, view: View, right: Card, wrong: Card) -> dict[str, bool]:
    course, trick, trump = view.course, view.course.trick, view.course.trump
    takes, would_take = (beats(card, trick.best_card(trump), trump) for card in (right, wrong))
    partner_leads = course.soloist not in (view.seat, trick.winner(trump, course.seats))
    is_threatened = partner_leads and course.soloist in seats_to_follow(course)
    trumps_in = takes and suit_of(right) == trump != suit_of(wrong)
    more_augen = augen([right]) - augen([wrong])
    return {
        "give-augen": partner_leads and not takes and more_augen > 0,
        "trump-rich-tricks": trumps_in and augen(trick.cards) > 0,
        "give-augen-too-soon": is_threatened and not would_take and more_augen < 0,
        "duck": would_take and not takes,
        "take-over": takes and not would_take,
        "keep-the-right-card": takes == would_take,
    }


def richest_lost_trick(course: Course, first: int, seat: int) -> tuple[Trick, int]:
    """Of those from `first` on that the seat's opponents took, and who took it."""
    taken = ((one, one.winner(course.trump, course.seats)) for one in course.tricks[first:])
    lost = (one for one in taken if (one[1] == course.soloist) != (seat == course.soloist))
    return max(lost, key=lambda one: augen(one[0].cards))
