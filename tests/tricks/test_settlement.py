"""Augen, stakes, and when a hand is decided."""

import pytest

from games.engine.tricks.settlement import is_decided, own_augen, settle, stake_from_each
from games.engine.tricks.solo import Solo
from games.engine.tricks.state import Course, State, Trick
from tests.tricks.tables import TABLES, after, dealt, random_hand, table_name

DUEL = Solo(seats=2)
STRONG = "AC TC KC QC JC AS TS KS QS"
WEAK = "JS AH TH KH QH JH KD QD JD"


@pytest.mark.parametrize(
    ("augen", "each"), [(120, 1), (66, 1), (65, -2), (61, -2), (31, -2), (30, -3), (0, -3)]
)
def test_the_marks(augen, each):
    assert stake_from_each(augen) == each


@pytest.mark.parametrize(
    ("taken", "laid_away", "kind", "augen", "stakes"),
    [
        (["AC TC KC QC", "AS TS KS QS"], "TD 9D", "won", 66, (-1, 3, -1, -1)),
        (["AC TC KC QC", "AS TS KS JS"], "TD 9D", "lost", 65, (2, -6, 2, 2)),
        (["AC TC KC QC"], "QD 9D", "lost", 31, (2, -6, 2, 2)),
        (["AC TC KC QC"], "JD 9D", "schneider", 30, (3, -9, 3, 3)),
        ([], "AD TD", "schneider", 21, (3, -9, 3, 3)),
    ],
)
def test_the_cards_laid_away_count_for_the_soloist(taken, laid_away, kind, augen, stakes):
    lost_trick = Trick(2, ("AH", "TH", "KH", "QH"))
    tricks = (*(Trick(1, tuple(cards.split())) for cards in taken), lost_trick)
    state = State(Course(4, "over", (), 1, "C", tricks), (), (), tuple(laid_away.split()))
    assert settle(state) == (kind, stakes, 1, augen)


def test_if_all_pass_only_the_last_trick_counts():
    tricks = (Trick(0, ("AC", "TC", "KC")), Trick(0, ("8S", "AH", "9S")))
    state = State(Course(3, "over", tricks=tricks), (), ())
    assert settle(state)[:3] == ("last-trick", (-1, -1, 2), 2)


def test_a_defender_learns_later_than_the_soloist_that_the_hand_is_decided():
    state = after(DUEL, dealt(DUEL, STRONG, WEAK), "bid-C AD-TD AC AH TC TH")
    soloist, defender = DUEL.view(state, 0), DUEL.view(state, 1)
    assert (own_augen(soloist), own_augen(defender)) == (63, 0)
    assert not is_decided(DUEL, soloist)
    state = after(DUEL, state, "JC JD")
    assert [is_decided(DUEL, DUEL.view(state, seat)) for seat in (0, 1)] == [True, False]
    state = after(DUEL, state, "AS JS KC KH")
    assert is_decided(DUEL, DUEL.view(state, 1))


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_no_card_changes_the_stakes_of_a_decided_hand(rules):
    def outcomes(state):
        if state.course.phase == "over":
            return {settle(state).stakes}
        moves = rules.legal_moves(state)
        return set().union(*(outcomes(rules.apply(state, move)) for move in moves))

    decided = 0
    for deal in range(1, 41):
        states = random_hand(rules, deal)
        for state in states[-9:-1]:
            if any(is_decided(rules, rules.view(state, seat)) for seat in range(rules.seats)):
                assert len(outcomes(state)) == 1
                decided += 1
                break
    assert decided


def test_a_hand_for_the_last_trick_is_never_decided():
    states = random_hand(DUEL, 1, all_pass=True)
    assert not any(is_decided(DUEL, DUEL.view(state)) for state in states)
