"""The fine points of each patience game."""

import pytest

from games.engine.deals import numbered_deck
from games.engine.errors import BadInput, IllegalMove
from games.engine.notation import MAX_MOVES
from games.engine.patience.accordion import rules as accordion
from games.engine.patience.aces_up import rules as aces_up
from games.engine.patience.golf import rules as golf
from games.engine.patience.pyramid import rules as pyramid
from games.engine.patience.round import Round
from games.engine.record import Record
from tests.reference import reference_rows


def reason(rules, state, move):
    try:
        rules.apply(state, rules.read_move(move))
    except IllegalMove as refusal:
        return refusal.code
    return None


def piles(text):
    return tuple(tuple(pile.split()) for pile in text.split("|"))


def aces(text, stock="2C 3C 4C 5C"):
    return aces_up.State(piles(text), tuple(stock.split()))


@pytest.mark.parametrize(
    ("table", "move", "code"),
    [
        ("7S|KS|2H|3D", "7S", None),
        ("7S|KH|2C|3D", "7S", "no-same-suit"),
        ("7S|4S|2H|3D", "7S", "no-higher-card"),
        ("AS|KS|2H|3D", "AS", "ace-stays"),
        ("AS|KS|2H|3D", "KS", None),
        ("7S|KS 2H|9C|3D", "7S", "no-same-suit"),
        ("7S 9H|KS||3D", "9H-3", None),
        ("7S 9H|KS||3D", "9H-2", "pile-not-empty"),
        ("7S 9H|KS||3D", "7S-3", "not-on-top"),
        ("7S|KS|2H|3D", "deal", None),
    ],
)
def test_aces_up_moves(table, move, code):
    assert reason(aces_up.AcesUp(), aces(table), move) == code


def test_aces_up_variants():
    state = aces("7S 9H|KS AD||3D")
    assert reason(aces_up.AcesUp("aces-only"), state, "9H-3") == "aces-only"
    assert reason(aces_up.AcesUp("aces-only"), state, "AD-3") is None
    assert reason(aces_up.AcesUp("any-pile"), state, "9H-2") is None


def test_a_deal_fills_an_empty_pile_too():
    assert aces_up.AcesUp().apply(aces("7S||2H|3D"), "deal").piles == piles("7S 2C|3C|2H 4C|3D 5C")


@pytest.mark.parametrize(
    ("variant", "table", "status"),
    [
        ("standard", "AS AH|AD AC||", "won"),
        ("standard", "2D AS|AD|AC AH|", "playing"),
        ("standard", "2D AH AS|AD|AC|", "lost"),
        ("aces-only", "AS 3D AC AH|AD||", "playing"),
        ("aces-only", "AS AC 2D AH 3S|AD||", "lost"),
        ("any-pile", "2D 3D AS|AD|AC|AH", "playing"),
    ],
)
def test_aces_up_ends_only_when_no_shift_uncovers_a_removal(variant, table, status):
    assert aces_up.AcesUp(variant).status(aces(table, stock="")) == status


@pytest.mark.parametrize(
    ("variant", "card", "onto", "code"),
    [
        ("standard", "QH", "KS", None),
        ("standard", "2H", "AS", None),
        ("standard", "AH", "KS", "no-wrap"),
        ("standard", "7H", "7S", "not-adjacent"),
        ("strict", "QH", "KS", "nothing-on-king"),
        ("wrap", "AH", "KS", None),
        ("wrap", "KH", "AS", None),
    ],
)
def test_golf_moves(variant, card, onto, code):
    assert reason(golf.Golf(variant), golf.State(((card,),), (onto,), ("5C",)), card) == code


def test_golf_is_laid_out_row_by_row():
    deck, state = numbered_deck(1), Record(golf.Golf(), 1).state
    assert state.columns[1] == (deck[1], deck[8], deck[15], deck[22], deck[29])
    assert (state.waste, len(state.stock)) == ((deck[35],), 16)


def tip_of_pyramid(cards, stock="", waste="", pass_number=1):
    places = [None if card == "." else card for card in cards.split()]
    places += [None] * (pyramid.PLACES - len(places))
    return pyramid.State(tuple(places), tuple(stock.split()), tuple(waste.split()), pass_number)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("6S-7H", "covers-partner"),
        ("6S-7D", "covered"),
        ("KC", None),
        ("7H-6D", None),
        ("7D-6D", None),
        ("7H-7D", "not-thirteen"),
        ("7H", "needs-partner"),
        ("7H-6C", "not-available"),
    ],
)
def test_pyramid_moves(move, code):
    state = tip_of_pyramid("6S 7H KC", stock="7D 6C", waste="6D")
    assert reason(pyramid.Pyramid(), state, move) == code


def test_pyramid_turns_the_waste_over_twice_in_the_same_order():
    rules, state = pyramid.Pyramid(), tip_of_pyramid("KS", waste="2C 3C")
    assert rules.apply(state, "deal") == tip_of_pyramid("KS", stock="2C 3C", pass_number=2)
    assert reason(rules, state._replace(pass_number=3), "deal") == "last-pass"
    assert reason(pyramid.Pyramid("one-pass"), state, "deal") == "last-pass"


def test_pyramid_is_not_lost_before_every_card_has_shown():
    rules = pyramid.Pyramid()
    assert rules.status(tip_of_pyramid("6S", stock="2C 3C")) == "playing"
    assert rules.status(tip_of_pyramid("6S", stock="3C", waste="2C")) == "lost"
    assert rules.status(tip_of_pyramid("6S", stock="3C", waste="7C 2C")) == "playing"


def test_chungs_winning_lines_replay():
    decks = {row["id"]: tuple(row["deck"].split()) for row in reference_rows("pyramid-decks.tsv")}
    for row in reference_rows("pyramid-lines.tsv")[::10]:
        record = Record(pyramid.Pyramid(), decks[row["id"]])
        assert record.play_all(row["moves"].split()).status == "won"


@pytest.mark.parametrize(
    ("move", "code"),
    [("7H-7S", None), ("7H-2H", None), ("7H-9H", "out-of-reach"), ("7S-9H", "out-of-reach")],
)
def test_accordion_moves(move, code):
    assert reason(accordion.Accordion(), accordion.State(("7S", "9H", "2H", "7H")), move) == code


def test_accordion_closes_up_and_ends():
    rules = accordion.Accordion()
    assert rules.apply(accordion.State(("7S", "9H", "2H", "7H")), "7H-7S").row == ("7H", "9H", "2H")
    assert rules.status(accordion.State(("7S", "9H"))) == "lost"


def test_automatic_removals_are_done_and_undone_with_their_move():
    start = Round(aces_up.AcesUp(), 1)
    played = start.act("deal", automatic=True)
    assert played.record.moves[:2] == ("2D", "deal")
    assert not aces_up.removable(played.record.state.piles)
    assert played.act("undo", automatic=True).record == start.record


def test_a_round_has_a_limit_of_moves():
    moves = ("JD-2", "JD-1") * (MAX_MOVES // 2)
    full = Round(aces_up.AcesUp("any-pile"), 1, moves, len(moves))
    with pytest.raises(BadInput, match="too-many-moves"):
        full.act("deal")
    assert full.act("undo").act("deal").record.moves[-1] == "deal"
