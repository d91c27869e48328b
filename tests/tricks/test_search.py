"""The compiled search against a plain minimax over the rules themselves."""

from itertools import pairwise

import pytest

from games.engine.tricks.expert.judge import Judge, OutOfWork
from games.engine.tricks.expert.masks import true_distribution
from games.engine.tricks.settlement import settle
from tests.tricks.tables import TABLES, random_hand, table_name

CARDS_LEFT = {2: 10, 3: 11, 4: 12, 5: 13}


def minimax(rules, state, seat, outcome):
    """What `seat` can force against all the others."""
    if state.course.phase == "over":
        return outcome(settle(state))
    best = max if state.course.turn == seat else min
    moves = rules.legal_moves(state)
    return best(minimax(rules, rules.apply(state, move), seat, outcome) for move in moves)


def endings(rules, all_pass):
    for deal in range(1, 17):
        states = random_hand(rules, deal, all_pass)
        state = states[-1 - CARDS_LEFT[rules.seats] + deal % 3]
        if (state.course.soloist is None) == all_pass:
            layout = true_distribution(state)
            yield state, layout, Judge(rules, rules.view(state, state.course.turn))


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_augen_and_stakes_of_every_card_are_exact(rules):
    seen = set()
    for state, layout, judge in endings(rules, all_pass=False):
        soloist, seat = state.course.soloist, state.course.turn
        for move in rules.legal_moves(state):
            augen, stakes = minimax(
                rules, rules.apply(state, move), soloist, lambda end: (end.augen, end.stakes)
            )
            assert judge.stakes(layout, move) == stakes[seat]
            assert judge.margin(layout, move) == (augen if seat == soloist else -augen)
            seen.add(augen)
    assert len(seen) > 5


@pytest.mark.parametrize("rules", TABLES[:4], ids=table_name)
def test_a_last_trick_that_can_be_forced_is_found(rules):
    seen = set()
    for state, layout, judge in endings(rules, all_pass=True):
        seat = state.course.turn
        for move in rules.legal_moves(state):
            forced = minimax(
                rules, rules.apply(state, move), seat, lambda end, seat=seat: end.seat == seat
            )
            alone = judge._after(layout, move)
            alone = alone._replace(contract=alone.contract._replace(soloist=seat))
            assert judge._reaches(alone, 1) == forced
            seen.add(forced)
    assert seen == {True, False}


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_from_the_first_trick_on_a_position_is_worth_its_best_card(rules):
    """Minimax cannot reach this far back, but an unsound cut-off would break this equation."""
    for deal in range(20, 24):
        states = [state for state in random_hand(rules, deal) if state.laid_away][:-1]
        worths = []
        for state in states:
            seat = state.course.turn
            judge = Judge(rules, rules.view(state, seat))
            layout = true_distribution(state)
            worths.append({card: judge.margin(layout, card) for card in rules.legal_moves(state)})
        for (state, before), (following, later) in pairwise(zip(states, worths, strict=True)):
            seat = state.course.turn
            (card,) = set(state.hands[seat]) - set(following.hands[seat])
            assert abs(before[card]) == abs(max(later.values()))


def test_the_search_stops_at_its_limit_of_nodes():
    rules = TABLES[2]
    state = next(state for state in random_hand(rules, 1) if state.laid_away)
    judge = Judge(rules, rules.view(state))
    judge.limit = 20
    layout = true_distribution(state)
    with pytest.raises(OutOfWork):
        judge.margin(layout, state.hands[0][0])
    assert judge.work == 21
