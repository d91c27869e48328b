"""The expert's samples fit all that the seat has seen."""

from itertools import islice
from statistics import fmean

import pytest

from games.engine.tricks.expert.masks import cards_of
from games.engine.tricks.expert.sampling import layouts
from games.engine.tricks.knowledge import plays, ruled_out
from games.engine.tricks.rules import of_suit
from games.engine.tricks.solo import Solo
from games.engine.tricks.state import Course, State
from tests.tricks.tables import TABLES, after, dealt, random_hand, table_name


def replayed(rules, course, layout):
    """Deals the sample, and lets the rules themselves judge every card played so far."""
    hands = [cards_of(hand) for hand in layout.hands]
    for seat, card in plays(course):
        hands[seat] += (card,)
    start = Course(rules.seats, course.phase, course.bids, course.soloist, course.trump)
    face_down = cards_of(layout.face_down)
    assert sorted(sum(hands, face_down)) == sorted(rules.pack)
    state = State(start, tuple(hands), face_down, face_down)
    return after(rules, state, " ".join(card for _, card in plays(course)))


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_every_sample_could_have_led_to_the_view(rules):
    for deal in range(1, 5):
        for state in random_hand(rules, deal, all_pass=deal == 1)[:-1]:
            view = rules.view(state, state.course.turn)
            for layout in islice(layouts(rules, view, deal), 3):
                sample = replayed(rules, view.course, layout)
                assert sample.course == view.course
                assert sorted(sample.hands[view.seat]) == sorted(view.hand)
                assert list(map(len, sample.hands)) == list(map(len, state.hands))
                assert set(view.laid_away) <= set(sample.laid_away)


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_no_card_that_a_seat_holds_is_ruled_out(rules):
    for deal in range(1, 11):
        for state in random_hand(rules, deal):
            lacking = ruled_out(rules, state.course)
            assert not any(
                cards & set(hand) for cards, hand in zip(lacking, state.hands, strict=True)
            )


def test_a_bid_makes_trumps_likelier_in_that_hand():
    rules = Solo()
    start = dealt(rules, "", "AC TC KC AD TD KD AH")

    def spades_of_vorhand(bid):
        samples = islice(layouts(rules, rules.view(after(rules, start, bid), 1), 1), 200)
        return fmean(len(of_suit(cards_of(layout.hands[0]), "S")) for layout in samples)

    assert spades_of_vorhand("bid-S") > spades_of_vorhand("pass") + 1
