"""What a seat with a perfect memory can conclude from its view."""

from collections.abc import Iterator
from functools import cache
from zlib import crc32

from games.engine.cards import Card, Deck, suit_of
from games.engine.game import AnyRules
from games.engine.tricks.pack import HEIGHT
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.state import Course, Trick, View


def seed_of(view: View) -> int:
    """The same for the same view, in every process."""
    course = view.course
    played = (card for _, card in plays(course))
    return crc32(" ".join((*view.hand, "/", *course.bids, *view.laid_away, *played)).encode())


def plays(course: Course) -> Iterator[tuple[int, Card]]:
    """Every card played so far, with its seat."""
    for trick in (*course.tricks, course.trick):
        yield from trick.plays(course.seats)


def unseen_cards(rules: AnyRules, view: View) -> Deck:
    """The cards in the other hands, and those face down unless this seat put them there."""
    seen = {*view.hand, *view.laid_away, *view.course.trick.cards}
    for trick in view.course.tricks:
        seen.update(trick.cards)
    return tuple(card for card in rules.pack if card not in seen)


def ruled_out(rules: TrickRules, course: Course) -> list[set[Card]]:
    """For each seat, the cards that it cannot hold, given how it has followed."""
    lacking: list[set[Card]] = [set() for _ in range(course.seats)]
    for trick in (*course.tricks, course.trick):
        for place, (seat, card) in enumerate(trick.plays(course.seats)[1:], 1):
            best = Trick(0, trick.cards[:place]).best_card(course.trump)
            lacking[seat] |= _preferred_by_duty(rules, course.trump, trick.cards[0], best, card)
    return lacking


@cache
def _preferred_by_duty(
    rules: TrickRules, trump: str | None, led: Card, best: Card, played: Card
) -> frozenset[Card]:
    """The cards whose presence in the hand would have made `played` illegal."""
    trick = Trick(0, (led, best))
    return frozenset(
        card for card in rules.pack if played not in rules.playable((played, card), trick, trump)
    )


def is_master(card: Card, unseen: Deck) -> bool:
    """Whether nobody else can hold a higher card of its suit."""
    return not any(
        suit_of(other) == suit_of(card) and HEIGHT[other] > HEIGHT[card] for other in unseen
    )


def beats(card: Card, best: Card, trump: str | None) -> bool:
    """Whether `card` takes over a trick that `best` holds."""
    if suit_of(card) == suit_of(best):
        return HEIGHT[card] > HEIGHT[best]
    return suit_of(card) == trump


def seats_to_follow(course: Course) -> list[int]:
    """Who still plays to this trick after the seat that is to move."""
    trick = course.trick
    places = range(len(trick.cards) + 1, course.seats)
    return [(trick.leader + place) % course.seats for place in places]
