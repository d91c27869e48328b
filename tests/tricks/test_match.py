"""A series of hands, and the computer players' moves in it."""

import pytest

from games.engine.errors import BadInput, IllegalMove
from games.engine.tricks.claiming import can_claim
from games.engine.tricks.flow import play_on
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.match import Hand, Match, movers
from games.engine.tricks.solo import Solo

THREE = Solo(seats=3)


def begin(rules=THREE, players=3, length=3, first_vorhand=0):
    return Match(rules, players, length, (Hand(1),), first_vorhand)


def finished(match):
    return play_on(match, ["casual"] * match.players)


def whole(match):
    match = finished(match)
    while not match.is_over:
        match = finished(match.next_hand(match.hands[-1].deal + 1))
    return match


def test_the_deal_rotates_and_spare_players_sit_out_in_turn():
    match = whole(begin(players=4, length=4, first_vorhand=1))
    assert [match.seating(hand) for hand in range(4)] == [
        [1, 2, 3],
        [2, 3, 0],
        [3, 0, 1],
        [0, 1, 2],
    ]
    assert [row.stakes.index(None) for row in match.sheet()] == [0, 1, 2, 3]
    assert (match.seat_of(0, 0), match.seat_of(0, 1), match.seat_of(0)) == (None, 2, 0)


def test_the_sheet_gives_each_stake_to_the_player_in_that_seat():
    first = finished(begin())
    second = finished(first.next_hand(2))
    vorhand, middle, dealer = second.settlement.stakes
    stakes = [score.stakes for score in second.sheet()]
    assert stakes == [first.settlement.stakes, (dealer, vorhand, middle)]
    totals = second.totals()
    assert totals == [sum(column) for column in zip(*stakes, strict=True)]
    assert {totals[leader] for leader in second.leaders()} == {max(totals)}


def test_a_running_hand_is_not_on_the_sheet():
    assert (begin().sheet(), begin().leaders(), begin().is_over) == ([], [0, 1, 2], False)


def test_a_void_hand_is_dealt_again_by_the_same_dealer():
    void = begin(Solo("redeal", 3), length=1).with_moves(("pass",) * 3)
    assert (void.is_void, void.is_over, void.sheet()) == (True, False, [])
    again = void.next_hand(9)
    assert (again.hands, again.seating()) == ((Hand(9, redeals=1),), void.seating())


@pytest.mark.parametrize(
    ("step", "code"),
    [
        (lambda: begin().play(1, "pass"), "not-your-turn"),
        (lambda: begin(players=4).play(3, "pass"), "not-your-turn"),
        (lambda: finished(begin()).play(0, "pass"), "round-over"),
        (lambda: begin().next_hand(2), "hand-not-over"),
        (lambda: whole(begin()).next_hand(2), "match-over"),
        (lambda: begin().play(0, "pass").undo(1), "nothing-to-undo"),
    ],
)
def test_refusals(step, code):
    with pytest.raises(IllegalMove, match=code):
        step()


def test_a_match_that_the_rules_cannot_produce_fails_its_check():
    whole(begin()).check()
    with pytest.raises(ValueError, match="fewer players"):
        begin(players=2).check()
    with pytest.raises(IllegalMove):
        begin().with_moves(("AC",)).check()
    with pytest.raises(BadInput, match="deck-missing"):
        Match(THREE, 3, 3, (Hand(THREE.pack[1:]),)).check()


def test_computer_players_stop_at_a_persons_turn():
    strengths = [None, "casual", "random"]
    assert play_on(begin(), strengths) == begin()
    match = play_on(begin(first_vorhand=1), strengths)
    assert match.player_to_move == 0
    assert 2 not in movers(match.record)


def test_the_last_card_plays_itself_and_undo_skips_it():
    match, asked = begin(), []
    while (match := play_on(match, [None, "casual", "casual"])).settlement is None:
        asked.append(match)
        match = match.play(0, THREE.legal_moves(match.record.state)[0])
    assert len(asked[-1].record.state.hands[0]) == 2
    for earlier in reversed(asked):
        match = match.undo(0)
        assert match == earlier


@pytest.mark.parametrize("game", [Solo, Herzblatt])
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_whoever_can_claim_takes_every_trick_against_any_defence(game, seats):
    def takes_all(state, seat):
        course = state.course
        if course.turn is None or not (course.trick.cards or course.turn == seat):
            return course.trick.leader == seat
        own = rules.view(state, seat).hand[:1]
        moves = own if course.turn == seat else rules.legal_moves(state)
        return all(takes_all(rules.apply(state, move), seat) for move in moves)

    rules, claims = game(seats=seats), 0
    for deal in range(1, 25):
        for state in finished(Match(rules, seats, 1, (Hand(deal),))).record.states():
            seat = state.course.turn or 0
            if 1 < len(state.hands[seat]) <= 3 and can_claim(rules, rules.view(state, seat)):
                claims += 1
                assert takes_all(state, seat)
    assert claims
