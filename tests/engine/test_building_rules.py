"""Klondike, FreeCell and TriPeaks."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games.engine.deals import numbered_deck
from games.engine.errors import IllegalMove
from games.engine.patience.building import built_up
from games.engine.patience.freecell import examples as freecell_examples
from games.engine.patience.freecell import rules as freecell
from games.engine.patience.freecell.rules import FreeCell
from games.engine.patience.klondike import examples as klondike_examples
from games.engine.patience.klondike import rules as klondike
from games.engine.patience.klondike.rules import Klondike
from games.engine.patience.tripeaks import examples as tripeaks_examples
from games.engine.patience.tripeaks.rules import TriPeaks, free_cards

ONE, THREE = Klondike(), Klondike("draw-three")


def piles(text):
    return tuple(tuple(pile.split()) for pile in text.split(","))


def table(columns, home=(0, 0, 0, 0), stock="", waste="", face_down=None, pass_number=2):
    face_up = piles(columns)
    below = piles(face_down) if face_down else ((),) * len(face_up)
    talon = tuple(stock.split()), tuple(waste.split())
    return klondike.State(below, face_up, built_up(*home), *talon, pass_number)


def cells(columns, held, home=(0, 0, 0, 0)):
    return freecell.State(piles(columns), (*held.split(), *[None] * 4)[:4], built_up(*home))


def refusal(rules, state, move):
    with pytest.raises(IllegalMove) as raised:
        rules.apply(state, move)
    return raised.value.code, raised.value.details


def finished(rules, state):
    while move := rules.automatic_move(state):
        state = rules.apply(state, move)
    return state


def wandering(rules, deal):
    state, dice = rules.start(numbered_deck(deal)), Random(deal)
    while moves := rules.legal_moves(state):
        yield (state := rules.apply(state, dice.choice(moves)))


@pytest.mark.parametrize("module", [klondike_examples, freecell_examples, tripeaks_examples])
def test_the_examples_show_what_they_are_meant_to(module):
    for name, example in module.EXAMPLES.items():
        assert example.refusal == example.meant_to_show, name


def test_klondike_is_dealt_from_right_to_left():
    deck = numbered_deck(1)
    state = ONE.start(deck)
    assert [pile[0] for pile in state.face_down[:0:-1]] == list(deck[:6])
    assert [pile[0] for pile in state.columns[::-1]] == list(deck[21:28])
    assert ONE.view(state).face_down == tuple(range(7))
    assert state.stock == deck[28:]


def test_three_cards_can_be_read_and_the_stock_is_known_after_one_pass():
    state = table("7H, 9C", stock="2D 3D 4D 5D 6S", pass_number=1)
    assert THREE.view(state).known_stock == ()
    for move in ("deal", "deal", "6S-7H"):
        state = THREE.apply(state, move)
        assert THREE.view(state).fanned == 3
    state = THREE._after(state, "deal")
    assert THREE.view(state).known_stock == ("2D", "3D", "4D", "5D")


def test_a_refusal_does_not_tell_where_a_hidden_card_is():
    for rules in (ONE, TriPeaks()):
        deck = numbered_deck(1)
        state = rules.start(deck)
        assert refusal(rules, state, deck[0]) == refusal(rules, state, deck[-1])


def test_only_safe_cards_go_home_by_themselves():
    def automatic(rules, home, **more):
        return rules.automatic_move(table(**more, home=home, face_down="KC, KD"))

    assert automatic(ONE, (4, 2, 4, 4), columns="5H, 9C") == "5H"
    assert automatic(ONE, (4, 2, 4, 3), columns="5H, 9C") is None
    assert automatic(ONE, (4, 1, 4, 4), columns="5H, 9C") is None
    assert automatic(ONE, (0, 0, 1, 0), columns="7H, 9C", waste="2H") == "2H"
    assert automatic(THREE, (0, 0, 1, 0), columns="7H, 9C", waste="2H") is None
    assert FreeCell().automatic_move(cells("5H, 2D 9C", "", (4, 0, 4, 4))) == "5H"
    assert FreeCell().automatic_move(cells("5H, 2D 9C", "", (4, 0, 4, 3))) is None


def test_a_card_that_was_brought_down_is_left_alone():
    state = table("6S, 9C", (5, 5, 5, 5), stock="KH QH", face_down="KC, KD")
    down = ONE.apply(state, "5H-6S")
    assert ONE.automatic_move(down) is ONE.automatic_move(ONE.apply(down, "deal")) is None
    assert ONE.automatic_move(replace(down, brought_down=frozenset())) == "5H"
    assert ONE.apply(down, "5H") == state


def test_a_round_finishes_itself_only_if_that_wins():
    def ending(stock, **more):
        return table("KS, , ", (13, 13, 10, 12), stock=stock, **more)

    assert ONE.status(finished(ONE, ending("QH JH KH", pass_number=1))) == "won"
    assert THREE.status(finished(THREE, ending("KH QH JH"))) == "won"
    assert not THREE.finishes_itself(ending("KH QH JH", pass_number=1))
    assert not THREE.finishes_itself(ending("JH QH KH"))
    assert FreeCell().finishes_itself(cells("KH QH, KS", "JH", (13, 13, 10, 12)))
    assert not FreeCell().finishes_itself(cells("QH KH, KS", "JH", (13, 13, 10, 12)))


def test_klondike_is_lost_only_once_the_stock_has_shown():
    stuck = {"columns": "8S 7H, 8C", "stock": "2D 4D", "face_down": "AC, AD"}
    assert ONE.status(table(**stuck)) == "lost"
    assert ONE.status(table(**stuck, pass_number=1)) == "playing"


def test_a_card_from_a_foundation_keeps_klondike_alive():
    assert ONE.status(table("5S, 3C", (0, 0, 4, 0), face_down="AC, AD")) == "playing"
    assert ONE.status(table("5S, 3D", (0, 0, 4, 0), face_down="AC, AD")) == "lost"


@pytest.mark.parametrize("rules", [ONE, THREE], ids=["one", "three"])
def test_from_a_lost_klondike_no_moves_turn_a_card_or_take_one_from_the_stock(rules):
    def waiting(state):
        return state.face_down, len(state.stock + state.waste)

    ends = [list(islice(wandering(rules, deal), 1000))[-1] for deal in range(1, 21)]
    lost = [state for state in ends if rules.status(state) == "lost"]
    assert len(lost) >= 4
    for end in lost:
        states, seen = [end], {end}
        for state in islice(states, 300):
            assert waiting(state) == waiting(end)
            new = {rules._after(state, move) for move in rules._moves(state)} - seen
            seen |= new
            states += new


@pytest.mark.parametrize(
    ("held", "gaps", "target", "limit"),
    [("KC KD KH", 0, "TC", 2), ("KC KD KH KS", 2, "TC", 4), ("KC KD KH KS", 2, "3", 2)],
)
def test_the_length_of_a_run_is_limited_by_cells_and_gaps(held, gaps, target, limit):
    run = ["9H", "8S", "7D", "6C", "5H"]

    def position(length):
        return cells(" ".join(["AC", *run[:length]]) + ", TC" + "," * gaps, held)

    assert f"9H-{target}" in FreeCell().legal_moves(position(limit))
    details = {"card": "9H", "value": limit + 1, "limit": limit}
    assert refusal(FreeCell(), position(limit + 1), f"9H-{target}") == ("run-too-long", details)


def test_freecell_is_lost_with_only_moves_to_and_fro():
    held = "KC KD KH KS"
    assert FreeCell().status(cells("AC 8S 7H, AD 8C", held)) == "lost"
    assert FreeCell().status(cells("AC 7H, AD 8C", held)) == "playing"
    assert FreeCell().status(cells("AC 8S 7H, AD 8C", held, (0, 0, 0, 7))) == "playing"


@pytest.mark.parametrize("rules", [ONE, THREE], ids=str)
def test_the_places_of_all_cards_are_the_legal_moves(rules):
    for state in islice(wandering(rules, 5), 0, 200, 7):
        places = [move for card in rules.pack for move in rules.places(state, card)]
        assert sorted(places) == sorted(set(rules._moves(state)) - {"deal"})
        for move in places:
            rules._after(state, move)


def test_the_best_place_comes_first():
    state = cells("9D 3H, , 4S", "", (0, 0, 2, 0))
    moves = [move for move in FreeCell().legal_moves(state) if move.startswith("3H")]
    assert moves == ["3H", "3H-4S", "3H-cell", "3H-2"]


def test_a_card_of_the_peaks_turns_when_both_its_covers_are_gone():
    rules, deck = TriPeaks(), numbered_deck(1)
    state = rules.start(deck)
    assert free_cards(state.peaks) == list(deck[18:28])
    assert TriPeaks("open").view(state).peaks == deck[:28]
    for gone, shown in (((18,), None), ((18, 19), deck[9])):
        peaks = tuple(None if at in gone else card for at, card in enumerate(state.peaks))
        assert rules.view(state._replace(peaks=peaks)).peaks[9] == shown
