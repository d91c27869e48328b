"""What holds in every hand, however it is played."""

from itertools import combinations
from random import Random

from hypothesis import given, settings

from games.engine.cards import pair_move
from games.engine.errors import IllegalMove
from games.engine.tricks.pack import augen
from games.engine.tricks.settlement import own_augen, settle
from tests.tricks.tables import any_deal, any_table, random_hand, with_hidden_cards_shuffled


@settings(max_examples=150)
@given(any_table, any_deal)
def test_every_card_is_counted_once_and_the_stakes_add_up_to_zero(rules, deal):
    for all_pass in (False, True):
        end = random_hand(rules, deal, all_pass)[-1]
        course, settlement = end.course, settle(end)
        assert sum(settlement.stakes) == 0
        if settlement.kind == "redeal":
            continue
        played = [card for trick in course.tricks for card in trick.cards]
        assert sorted((*played, *(end.laid_away or end.blind))) == sorted(rules.pack)
        if course.soloist is not None:
            defender = rules.view(end, (course.soloist + 1) % rules.seats)
            assert settlement.augen + own_augen(defender) == 120
        else:
            assert augen(played) + augen(end.blind) == 120


@given(any_table, any_deal)
def test_exactly_the_offered_moves_are_accepted(rules, deal):
    def accepted(state, move):
        try:
            return bool(rules.apply(state, move))
        except IllegalMove:
            return False

    for state in random_hand(rules, deal):
        held = state.hands[state.course.turn or 0]
        pairs = [pair_move(*pair) for pair in combinations({*held, "AC", "AD"}, 2)]
        moves = ["pass", *(f"bid-{suit}" for suit in "CDHS"), *rules.pack, *pairs]
        legal = sorted(move for move in moves if accepted(state, move))
        assert legal == sorted(rules.legal_moves(state))


@given(any_table, any_deal)
def test_a_view_does_not_depend_on_the_hidden_cards(rules, deal):
    for state in random_hand(rules, deal):
        for seat in range(rules.seats):
            other = with_hidden_cards_shuffled(state, seat, Random(deal))
            assert rules.view(other, seat) == rules.view(state, seat)
