"""The compiled rules of thumb against the casual player, and the playouts against the rules."""

import numpy as np
import pytest

from games.engine.deals import numbered_deck
from games.engine.tricks import casual
from games.engine.tricks.arena import play_out
from games.engine.tricks.expert.masks import CARDS, NUMBERS, cards_of, mask_of, suit_number
from games.engine.tricks.expert.playout import LUCKS, played_out
from games.engine.tricks.expert.rules_of_thumb import best_suit, usual_card, usual_lay_away
from games.engine.tricks.expert.trick import NO_CARD, contract_of, turns_of
from games.engine.tricks.knowledge import unseen_cards
from games.engine.tricks.strength import hand_points
from tests.tricks.tables import TABLES, random_hand, table_name


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_the_rules_of_thumb_are_those_of_the_casual_player(rules):
    for deal in range(1, 25):
        for state in random_hand(rules, deal, all_pass=deal % 6 == 0)[:-1]:
            course = state.course
            view, contract = rules.view(state, course.turn), contract_of(rules, course)
            hand, move = mask_of(view.hand), casual.choose(rules, view)
            if course.phase == "bidding":
                for suit in rules.trump_suits:
                    number = suit_number(suit)
                    assert best_suit(hand, 1 << number) == (number, hand_points(view.hand, suit))
            elif course.phase == "laying-away":
                assert set(cards_of(usual_lay_away(hand, contract.trump))) == set(move.split("-"))
            else:
                turn = turns_of(course.trick, contract.trump, rules.seats)[-1]
                unseen = mask_of(unseen_cards(rules, view))
                assert CARDS[usual_card(hand, unseen, turn, contract, rules.seats)] == move


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_a_playout_mostly_ends_as_the_hand_does_among_casual_players(rules):
    """Only mostly, since the other seats have whims."""
    agreeing, ends = [], set()
    lucks = np.random.default_rng(1).integers(LUCKS, size=41)
    for deal in range(1, 25):
        state = random_hand(rules, deal, all_pass=deal % 6 == 0)[-2 * rules.seats - deal % 4]
        course, contract = state.course, contract_of(rules, state.course)
        face_down = mask_of(state.laid_away or state.blind)
        deals = np.array([[*map(mask_of, state.hands), face_down]] * len(lucks), np.int64)
        turn = turns_of(course.trick, contract.trump, rules.seats)[-1]
        card = rules.legal_moves(state)[-1]
        taken = course.trick_augen(of_soloist=True)
        stakes = played_out(deals, contract, turn, NUMBERS[card], taken, turn.seat, lucks)
        end = play_out(rules, rules.apply(state, card), ["casual"] * rules.seats).settlement
        agreeing.append(np.mean(stakes == end.stakes[turn.seat]))
        ends.add(end.kind)
    assert min(agreeing) > 0.6
    assert len(ends) > 2


def test_a_playout_leaves_its_deals_as_they_were():
    rules = TABLES[2]
    state = rules.start(numbered_deck(1, rules.pack))
    deals = np.array([[*map(mask_of, state.hands), mask_of(state.blind)]], np.int64)
    before, contract = deals.copy(), contract_of(rules, state.course)
    turn = turns_of(state.course.trick, contract.trump, rules.seats)[-1]
    played_out(deals, contract, turn, NO_CARD, 0, 0, np.zeros(1, np.int64))
    assert (deals == before).all()
