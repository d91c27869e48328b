"""The packs, the deal and the notation."""

import pytest

from games.engine.cards import FULL_PACK
from games.engine.deals import numbered_deck
from games.engine.errors import BadInput, MalformedMove
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.pack import augen, sorted_hand
from games.engine.tricks.solo import Solo
from tests.tricks.tables import TABLES, table_name

PIQUET = {card for card in FULL_PACK if card[0] in "ATKQJ987"}
SMALL_CARDS = " ".join(rank + suit for rank in "987" for suit in "CDHS")


@pytest.mark.parametrize("game", [Solo, Herzblatt])
@pytest.mark.parametrize(
    ("variant", "seats", "each", "left_out"),
    [
        ("standard", 2, 9, SMALL_CARDS),
        ("standard", 3, 8, "7C 7D 7H 7S 8H 8D"),
        ("standard", 4, 7, "7H 7D"),
        ("standard", 5, 6, ""),
        ("redeal", 3, 8, "7C 7D 7H 7S 8H 8D"),
        ("short-pack", 2, 9, SMALL_CARDS),
        ("short-pack", 3, 6, SMALL_CARDS),
        ("short-pack", 4, 7, "7H 7D"),
        ("short-pack", 5, 6, ""),
    ],
)
def test_the_pack_of_each_table(game, variant, seats, each, left_out):
    rules = game(variant, seats)
    assert sorted(rules.pack) == sorted(PIQUET - set(left_out.split()))
    assert augen(rules.pack) == 120
    state = rules.start(numbered_deck(7, rules.pack))
    assert [len(hand) for hand in state.hands] == [each] * seats
    assert len(state.blind) == 2


def test_the_augen_of_each_rank():
    assert [augen([rank + "S"]) for rank in "ATKQJ987"] == [11, 10, 4, 3, 2, 0, 0, 0]


def test_hand_one_is_deal_one_without_the_small_cards():
    # Deal 1 begins JD 2D 9H JC 5D 7H 7C 5H KD KC, and four players have no 7H.
    rules = Solo()
    hands = rules.start(numbered_deck(1, rules.pack)).hands
    assert [hand[0] for hand in hands] == ["JD", "9H", "JC", "7C"]
    assert [hand[1] for hand in hands[:2]] == ["KD", "KC"]


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_the_last_two_cards_are_the_blind(rules):
    deck = tuple(card for card in numbered_deck(24) if card in rules.pack)
    state = rules.start(numbered_deck(24, rules.pack))
    assert state.blind == deck[-2:]
    assert sorted(sum(state.hands, state.blind)) == sorted(deck)


def test_only_trumps_change_their_place_in_a_hand():
    cards = ["KD", "TH", "AH", "7C", "KH", "9S"]
    assert sorted_hand(cards) == ("7C", "9S", "AH", "TH", "KH", "KD")
    assert sorted_hand(cards, "H") == ("AH", "TH", "KH", "7C", "9S", "KD")


@pytest.mark.parametrize(
    ("variant", "seats", "code"),
    [("standard", 1, "bad-seats"), ("standard", 6, "bad-seats"), ("wrap", 4, "unknown-variant")],
)
def test_a_table_that_does_not_exist_is_refused(variant, seats, code):
    with pytest.raises(BadInput, match=code):
        Solo(variant, seats)


@pytest.mark.parametrize(
    ("text", "move"),
    [(" Pass ", "pass"), ("BID-c", "bid-C"), ("bid-♥", "bid-H"), ("10h", "TH"), ("8S-7S", "7S-8S")],
)
def test_moves_are_read_as_people_type_them(text, move):
    assert Solo().read_move(text) == move


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no-move"),
        ("7S-8S-9S", "lay-away-two"),
        *((text, "malformed") for text in ("deal", "bid", "bid-", "bid-X", "bid-CD", "7S-3", "1S")),
    ],
)
def test_text_that_is_no_move(text, code):
    with pytest.raises(MalformedMove, match=code):
        Solo().read_move(text)
