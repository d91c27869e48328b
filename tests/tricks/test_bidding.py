"""The bidding and the exchange with the blind."""

import pytest

from games.boards.tricks.texts import SOLO_TEXTS
from games.boards.wording.refusals import explain
from games.engine.errors import IllegalMove
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.settlement import settle
from games.engine.tricks.solo import Solo
from tests.tricks.tables import after, dealt

SOLO, HERZBLATT = Solo(), Herzblatt()


def table(rules, moves=""):
    return after(rules, dealt(rules, "AC TC KC", "AD", "AS", "AH TH", blind="7S 8S"), moves)


def test_the_traditional_example():
    state = table(SOLO, "bid-D pass bid-S bid-C")
    course = state.course
    assert (course.phase, course.soloist, course.trump, course.turn) == ("laying-away", 3, "C", 3)
    assert len(state.hands[3]) == 9
    assert len(SOLO.legal_moves(state)) == 36
    state = after(SOLO, state, "7S-TH")
    assert (state.course.phase, state.course.turn) == ("playing", 0)
    assert state.laid_away == ("7S", "TH")
    assert "8S" in state.hands[3]
    assert len(state.hands[3]) == 7


@pytest.mark.parametrize(
    ("rules", "moves", "open_moves"),
    [
        (SOLO, "", "pass bid-D bid-H bid-S bid-C"),
        (SOLO, "bid-D pass", "pass bid-H bid-S bid-C"),
        (SOLO, "pass bid-H", "pass bid-S bid-C"),
        (SOLO, "bid-S", "pass bid-C"),
        (HERZBLATT, "pass pass pass", "pass bid-H"),
    ],
)
def test_a_bid_must_outrank_the_standing_one(rules, moves, open_moves):
    assert rules.legal_moves(table(rules, moves)) == open_moves.split()


@pytest.mark.parametrize(
    ("rules", "moves", "soloist", "trump"),
    [
        (SOLO, "bid-C", 0, "C"),
        (SOLO, "bid-D pass pass pass", 0, "D"),
        (SOLO, "bid-D bid-H pass pass", 1, "H"),
        (SOLO, "pass pass pass bid-D", 3, "D"),
        (HERZBLATT, "pass bid-H", 1, "H"),
    ],
)
def test_the_bidding_ends_after_one_round_or_with_the_highest_bid(rules, moves, soloist, trump):
    course = table(rules, moves).course
    assert (course.phase, course.soloist, course.trump) == ("laying-away", soloist, trump)


@pytest.mark.parametrize("game", [Solo, Herzblatt])
def test_if_all_pass_there_is_no_trump_and_the_blind_stays(game):
    state = table(game(), "pass pass pass pass")
    course = state.course
    assert (course.phase, course.soloist, course.trump, course.turn) == ("playing", None, None, 0)
    assert state.hands == table(game()).hands


@pytest.mark.parametrize("game", [Solo, Herzblatt])
def test_if_all_pass_under_redeal_the_hand_is_over_without_stakes(game):
    rules = game("redeal")
    state = table(rules, "pass pass pass pass")
    assert (rules.status(state), rules.legal_moves(state)) == ("over", [])
    assert settle(state)[:2] == ("redeal", (0, 0, 0, 0))


def test_only_the_soloist_sees_the_blind_and_only_after_the_bidding():
    assert SOLO.view(table(SOLO, "bid-S"), 0).blind == ()
    state = table(SOLO, "bid-C 7S-KC")
    assert SOLO.view(state, 0)[-2:] == (("8S", "7S"), ("7S", "KC"))
    assert [SOLO.view(state, seat)[-2:] for seat in (1, 2, 3)] == [((), ())] * 3


@pytest.mark.parametrize(
    ("rules", "moves", "move", "code", "words"),
    [
        (SOLO, "", "AC", "bid-first", "bid or pass"),
        (SOLO, "", "AC-TC", "bid-first", "bid or pass"),
        (SOLO, "bid-S", "bid-H", "bid-too-low", "outrank spades"),
        (SOLO, "bid-S", "bid-S", "bid-too-low", "outrank spades"),
        (HERZBLATT, "", "bid-C", "hearts-only", "hearts"),
        (SOLO, "bid-C", "pass", "bidding-over", "bidding is over"),
        (SOLO, "bid-C", "AC", "lay-away-two", "two cards"),
        (SOLO, "bid-C", "AC-AC", "lay-away-two", "two cards"),
        (SOLO, "bid-C", "AC-AD", "not-held", "do not hold"),
        (SOLO, "bid-C 7S-8S", "bid-C", "bidding-over", "bidding is over"),
        (SOLO, "bid-C 7S-8S", "AC-TC", "one-card", "one card"),
        (SOLO, "bid-C 7S-8S", "7S", "not-held", "do not hold"),
        (SOLO, "bid-C 7S-8S", "2C", "not-held", "do not hold"),
        (Solo("redeal"), "pass pass pass pass", "pass", "round-over", "already over"),
    ],
)
def test_a_refusal_names_its_reason(rules, moves, move, code, words, in_english):
    state = table(rules, moves)
    with pytest.raises(IllegalMove, match=code) as refused:
        rules.apply(state, move)
    assert words in explain(refused.value, SOLO_TEXTS.refusals)


@pytest.mark.parametrize("game", [Solo, Herzblatt])
def test_if_all_pass_under_forced_vorhand_has_only_the_bids(game):
    rules = game("forced")
    state = table(rules, "pass pass pass pass")
    assert (state.course.phase, state.course.turn) == ("bidding", 0)
    assert rules.legal_moves(state) == [f"bid-{suit}" for suit in rules.trump_suits]
    with pytest.raises(IllegalMove, match="must-play"):
        rules.apply(state, "pass")
    course = rules.apply(state, "bid-H").course
    assert (course.phase, course.soloist, course.trump) == ("laying-away", 0, "H")
    assert course.is_forced
    assert not table(rules, "pass pass pass bid-H").course.is_forced
    assert not table(game(), "pass pass pass pass").course.is_forced


def test_each_agreement_has_a_variant_with_each_pack():
    names = {
        (agreement, short): Solo.agreed(agreement, short)
        for agreement in ("last-trick", "redeal", "forced")
        for short in (False, True)
    }
    assert sorted(names.values()) == sorted(Solo.variants)
    assert names["last-trick", True] == "short-pack"
    for (agreement, short), name in names.items():
        rules = Solo(name, 3)
        assert (rules.when_all_pass, len(rules.pack)) == (agreement, 20 if short else 26)
