"""The expert's samples fit all that the seat has seen."""

from statistics import fmean

import pytest

from games.engine.tricks.expert.bidding import fitting_deals
from games.engine.tricks.expert.masks import Distribution, cards_of
from games.engine.tricks.expert.sampling import sample_deals
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.knowledge import plays, ruled_out
from games.engine.tricks.lively import are_lively
from games.engine.tricks.rules import of_suit
from games.engine.tricks.solo import Solo
from games.engine.tricks.state import Course, State
from games.engine.tricks.strength import best_points
from tests.tricks.tables import TABLES, after, dealt, random_hand, table_name


def samples(rules, view, count, lively=False):
    if view.course.phase == "bidding":
        deals = fitting_deals(rules, view, lively, count, 1)
    else:
        deals = sample_deals(rules, view, count, 1)
    return [Distribution(tuple(hands), face_down) for *hands, face_down in deals.tolist()]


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
            for layout in samples(rules, view, 8)[::3]:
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
        found = samples(rules, rules.view(after(rules, start, bid), 1), 200)
        return fmean(len(of_suit(cards_of(layout.hands[0]), "S")) for layout in found)

    assert spades_of_vorhand("bid-S") > spades_of_vorhand("pass") + 1


def test_a_card_that_was_not_played_is_likely_not_held():
    """Whoever has the ten gives it to a partner's safe trick."""
    rules = Solo()
    start = dealt(rules, "AC TC KC QC JC 7S AH", "AS", "8S KS", "9S", blind="9D JD")

    def holds_the_ten(seat, moves):
        view = rules.view(after(rules, start, moves), 1)
        return fmean("TS" in cards_of(each.hands[seat]) for each in samples(rules, view, 800))

    assert holds_the_ten(2, "bid-C 9D-JD 7S AS KS") < holds_the_ten(2, "bid-C 9D-JD 7S AS") / 2


def test_a_weak_hand_in_a_lively_deal_expects_a_strong_one_elsewhere():
    rules = Herzblatt("redeal")
    view = rules.view(dealt(rules, "7C 8C 7S 8S 8H 8D 9D"))

    def lively_share(lively):
        best = (
            best_points(rules, map(cards_of, each.hands))
            for each in samples(rules, view, 64, lively)
        )
        return fmean(are_lively(rules, points, 0) for points in best)

    assert lively_share(lively=False) < 0.5
    assert lively_share(lively=True) == 1
