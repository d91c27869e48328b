"""Ideas that take open cards to see: they compare how a hand goes on after two cards."""

from typing import NamedTuple

from games.engine.cards import Card, suit_of
from games.engine.tricks.pack import augen
from games.engine.tricks.state import State, Trick

_RICH = 10


class Sequel(NamedTuple):
    """A card of the seat that is to play, and the tricks from this one on under best play."""

    state: State
    seat: int
    card: Card
    tricks: tuple[Trick, ...]

    def is_ours(self, seat: int) -> bool:
        soloist = self.state.course.soloist
        return (seat == soloist) == (self.seat == soloist)

    def winner(self, trick: Trick) -> int:
        return trick.winner(self.state.course.trump, self.state.course.seats)

    def we_take(self, trick: Trick) -> bool:
        return self.is_ours(self.winner(trick))

    def trick_of(self, card: Card) -> Trick:
        return next(trick for trick in self.tricks if card in trick.cards)

    @property
    def is_trumped(self) -> bool:
        trick, trump = self.tricks[0], self.state.course.trump
        by_trump = suit_of(trick.best_card(trump)) == trump != suit_of(trick.cards[0])
        return by_trump and not self.we_take(trick)

    @property
    def feeds_partner(self) -> bool:
        """Whether a partner who cannot follow throws an ace or a ten on our trick."""
        trick, course = self.tricks[0], self.state.course
        return self.we_take(trick) and any(
            self.is_ours(seat)
            and augen([card]) >= _RICH
            and suit_of(card) not in (suit_of(self.card), course.trump)
            for seat, card in trick.plays(course.seats)
        )

    @property
    def presents(self) -> int:
        """The Augen that we take in later tricks to which the others lead."""
        led = (trick for trick in self.tricks[1:] if not self.is_ours(trick.leader))
        return sum(augen(trick.cards) for trick in led if self.we_take(trick))


def open_ideas(right: Sequel, wrong: Sequel) -> list[str]:
    """The most telling first."""
    fits = _following(right, wrong) if right.state.course.trick.cards else _leading(right, wrong)
    return [name for name, does in fits.items() if does]


def _leading(right: Sequel, wrong: Sequel) -> dict[str, bool]:
    seat, winner, instead = right.seat, *(one.winner(one.tricks[0]) for one in (right, wrong))
    is_thrown = not (right.is_ours(winner) or right.is_trumped)
    is_cheaper = augen(right.tricks[0].cards) < augen(wrong.tricks[0].cards)
    return {
        "force-a-trump": right.is_trumped and (is_cheaper or not wrong.is_trumped),
        "give-up-the-lead": is_thrown and right.presents >= wrong.presents + _RICH,
        "feed-the-partner": right.feeds_partner and not wrong.feeds_partner,
        "reach-the-partner": right.is_ours(winner) and seat != winner != instead,
        "cash-first": winner == seat and not right.is_ours(instead),
    }


def _following(right: Sequel, wrong: Sequel) -> dict[str, bool]:
    trick, card, kept = right.tricks[0], right.card, wrong.card
    if right.seat in (right.winner(trick), wrong.winner(wrong.tricks[0])):
        return {}
    suits = [suit_of(one) for one in right.state.hands[right.seat]]
    is_last = suits.count(suit_of(card)) == 1 and suit_of(card) != suit_of(kept)
    is_saved = right.we_take(trick) and not wrong.we_take(wrong.trick_of(card))
    return {
        "save-the-ten": augen([card]) >= _RICH and is_saved,
        "keep-a-winner": right.winner(right.trick_of(kept)) == right.seat,
        "void-a-suit": is_last
        and any(suit_of(one.cards[0]) == suit_of(card) for one in right.tricks[1:]),
    }
