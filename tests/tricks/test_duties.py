"""What may be played to a trick, and who takes it."""

import pytest

from games.engine.errors import IllegalMove
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.solo import Solo
from games.engine.tricks.state import Course, State, Trick


def position(trick, hand, trump):
    cards = tuple(trick.split())
    course = Course(4, "playing", (), 0 if trump else None, trump, (), Trick(0, cards))
    hands = tuple(tuple(hand.split()) if seat == len(cards) else () for seat in range(4))
    return State(course, hands, ())


@pytest.mark.parametrize(
    ("game", "trump", "trick", "hand", "allowed", "refusal"),
    [
        (Solo, "H", "", "AS 9H 8C", "AS 9H 8C", None),
        (Solo, "H", "KS", "AS 7S AH 8C", "AS 7S", ("must-follow", "S")),
        (Solo, "H", "KS", "AH 8H 8C", "AH 8H", ("must-trump", "H")),
        (Solo, "H", "KS TH", "AH 8H 8C", "AH 8H", ("must-trump", "H")),
        (Solo, "H", "KS AH", "8H 8C", "8H", ("must-trump", "H")),
        (Solo, "H", "KS 9H", "7S AH", "7S", ("must-follow", "S")),
        (Solo, "H", "KS", "AD 8C", "AD 8C", None),
        (Solo, "H", "KH", "AH 8H 8C", "AH 8H", ("must-follow", "H")),
        (Solo, None, "KS", "AH 8C", "AH 8C", None),
        (Herzblatt, "H", "KS", "AS 7S AH", "AS 7S", ("must-follow", "S")),
        (Herzblatt, "H", "KS", "AH 8H 8C", "AH 8H 8C", None),
        (Herzblatt, "H", "KS TH", "AH 8H 8C", "AH 8H 8C", None),
        (Herzblatt, "H", "KH", "AH TH 8H", "AH TH", ("must-beat", "H")),
        (Herzblatt, "H", "9H KH", "TH QH 8H", "TH", ("must-beat", "H")),
        (Herzblatt, "H", "9H AS", "QH 8H", "QH", ("must-beat", "H")),
        (Herzblatt, "H", "AH", "TH 8H 8C", "TH 8H", ("must-follow", "H")),
        (Herzblatt, "H", "9H", "TH 8C", "TH", ("must-follow", "H")),
        (Herzblatt, "H", "KH", "AS 8C", "AS 8C", None),
        (Herzblatt, None, "KH", "AH 8H", "AH 8H", None),
    ],
)
def test_duties(game, trump, trick, hand, allowed, refusal):
    rules, state = game(), position(trick, hand, trump)
    assert sorted(rules.legal_moves(state)) == sorted(allowed.split())
    for card in set(hand.split()) - set(allowed.split()):
        with pytest.raises(IllegalMove) as refused:
            rules.apply(state, card)
        assert (refused.value.code, refused.value.details["suit"]) == refusal


@pytest.mark.parametrize(
    ("trump", "trick", "last", "winner"),
    [
        ("H", "KS TS QS", "JS", 1),
        ("H", "TS 9S KS", "AS", 3),
        ("H", "7S AC AD", "TC", 0),
        ("H", "AS 8H TS", "KS", 1),
        ("H", "AS 8H JH", "9H", 2),
        (None, "7S AH 8S", "AC", 2),
    ],
)
def test_the_winner_of_a_trick_leads_next(trump, trick, last, winner):
    course = Solo().apply(position(trick, last, trump), last).course
    assert course.tricks == (Trick(0, (*trick.split(), last)),)
    assert (course.turn, course.trick.cards) == (winner, ())
