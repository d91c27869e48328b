from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.boards.catalog import GAMES
from games.boards.wording.refusals import explain
from games.engine.cards import FULL_PACK
from games.engine.deals import MAX_DEAL, numbered_deck
from games.engine.errors import BadInput, Refusal
from games.engine.notation import (
    MAX_DECK_BYTES,
    MAX_MOVES,
    read_card,
    read_deal_number,
    read_deal_ranges,
    read_deck,
    split_moves,
)
from games.engine.patience.freecell.rules import FreeCell
from games.engine.patience.golf.rules import Golf
from games.engine.patience.klondike.rules import Klondike
from games.engine.patience.tripeaks.rules import TriPeaks
from games.engine.record import Record
from tests.reference import reference_rows

DECK = numbered_deck(1)
typing = st.text() | st.text("0123456789AJQKTCDHScdhs♠-–, #.\n\0dealbipr", max_size=14)


def refusal_of(function, *arguments):
    with pytest.raises(BadInput) as caught:
        function(*arguments)
    return caught.value


def test_deal_1_begins_as_in_freecell():
    assert " ".join(DECK[:10]) == "JD 2D 9H JC 5D 7H 7C 5H KD KC"


def test_numbered_deals_agree_with_pysol_cards():
    for row in reference_rows("deals.tsv"):
        assert " ".join(numbered_deck(int(row["deal"]))) == row["deck"]


@pytest.mark.parametrize(
    ("typed", "card"),
    [("7s", "7S"), ("10H", "TH"), ("♠7", "7S"), ("7♠️", "7S"), (" qd ", "QD"), ("♡10", "TH")],
)
def test_cards_are_read_as_people_type_them(typed, card):
    assert read_card(typed) == card


@pytest.mark.parametrize("typed", ["1S", "7", "11H", "7X", "", "SS"])
def test_what_is_no_card(typed):
    assert read_card(typed) is None


@pytest.mark.parametrize(
    ("typed", "number"),
    [("#24", 24), ("1.234", 1234), ("1 234", 1234), (" 024 ", 24), ("2147483647", MAX_DEAL)],
)
def test_deal_numbers_are_read_as_people_type_them(typed, number):
    assert read_deal_number(typed) == number


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((text, "deal-out-of-range") for text in ("0", "-3", "2147483648", "9" * 5000)),
        *((text, "bad-deal-number") for text in ("", "abc", "1.5", "12.34")),
    ],
    ids=lambda text: text[:12],
)
def test_bad_deal_numbers(typed, code):
    assert refusal_of(read_deal_number, typed).code == code


def test_ranges_keep_their_order():
    assert read_deal_ranges("7 100-102, 3") == [range(7, 8), range(100, 103), range(3, 4)]
    assert refusal_of(read_deal_ranges, "9-3").code == "backward-range"


def test_moves_are_split_at_commas_spaces_and_line_breaks():
    assert split_moves(" deal,7s\r\n7S - 3 ,, 10h ") == ["deal", "7s", "7S-3", "10h"]
    assert refusal_of(split_moves, "deal " * (MAX_MOVES + 1)).code == "too-many-moves"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("separator", [" ", ", ", "\r\n\r\n", "\t", ";"])
def test_deck_files_as_people_save_them(encoding, separator):
    text = separator.join(DECK).lower().replace("t", "10") + "\r\n"
    assert read_deck(text.encode(encoding), FULL_PACK) == DECK


def golf_board(talon="Talon: ", foundations="Foundations: "):
    columns = (" ".join(DECK[at:35:7]) for at in range(7))
    return "\n".join([talon + " ".join(DECK[36:]), foundations + DECK[35], *columns])


def freecell_board(head="", lead=""):
    return head + "\r\n".join(lead + " ".join(DECK[at::8]) for at in range(8))


def klondike_board():
    state = Klondike().start(DECK)
    piles = zip(state.face_down, state.columns, strict=True)
    columns = ("".join(f"<{card}> " for card in below) + top for below, [top] in piles)
    return "\n".join(["Talon: " + " ".join(DECK[28:]), *columns])


def read_layout(rules, text):
    return read_deck(text.encode(), FULL_PACK, rules.written_out(FULL_PACK))


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (Golf(), golf_board()),
        (Golf(), golf_board("", "")),
        (Golf(), "\n".join(" ".join(DECK[at : at + 7]) for at in range(0, 52, 7))),
        (FreeCell(), freecell_board().replace("T", "10")),
        (FreeCell(), freecell_board("Foundations: H-0 C-0 D-0 S-0 \nFreecells:  -  -\n", ": ")),
        (FreeCell(), " ".join(DECK)),
        (Klondike(), klondike_board()),
    ],
    ids=lambda value: str(value)[:24],
)
def test_other_programs_layouts_give_their_deal(rules, text):
    assert read_layout(rules, text) == DECK


def test_a_layout_of_another_game_or_of_a_begun_round_is_refused():
    begun = freecell_board("Freecells: JD\n").replace("\nJD ", "\n")
    for rules, text in (
        (Klondike(), golf_board()),
        (TriPeaks(), klondike_board()),
        (FreeCell(), begun),
        (FreeCell(), freecell_board("Foundations: H-0 C-A\n").replace("AC", "")),
    ):
        assert refusal_of(read_layout, rules, text).code == "layout-misfit"
    doubled = refusal_of(read_layout, Golf(), golf_board().replace("JD", "2D"))
    assert doubled.code == "deck-doubled-and-missing"


def test_a_bad_deck_names_its_cards():
    missing = refusal_of(read_deck, " ".join(DECK[1:]).encode(), FULL_PACK)
    doubled = refusal_of(read_deck, " ".join((*DECK, "9H")).encode(), FULL_PACK)
    assert (missing.code, missing.details) == ("deck-missing", {"cards": ["JD"]})
    assert (doubled.code, doubled.details) == ("deck-doubled", {"cards": ["9H"]})
    assert refusal_of(read_deck, b" " * (MAX_DECK_BYTES + 1), FULL_PACK).code == "deck-too-large"


@settings(max_examples=300)
@given(text=typing, slug=st.sampled_from(list(GAMES)))
def test_any_text_is_a_line_of_moves_or_is_refused_in_words(text, slug):
    game = GAMES[slug]
    try:
        record = Record(game.rules(), 1).play_all(split_moves(text))
    except Refusal as refusal:
        assert explain(refusal, game.texts.refusals)
    else:
        assert [game.rules().read_move(move) for move in record.moves] == list(record.moves)


@settings(max_examples=300)
@given(text=typing)
def test_any_text_is_deals_in_range_or_is_refused(text):
    with suppress(BadInput):
        assert 1 <= read_deal_number(text) <= MAX_DEAL
    with suppress(BadInput):
        assert all(1 <= one.start < one.stop <= MAX_DEAL + 1 for one in read_deal_ranges(text))


@settings(max_examples=200)
@given(noise=st.binary(max_size=8), place=st.integers(0, 155))
def test_any_damage_to_a_deck_file_leaves_a_full_pack_or_is_refused(noise, place):
    content = " ".join(DECK).encode()
    with suppress(BadInput):
        deck = read_deck(content[:place] + noise + content[place + 1 :], FULL_PACK)
        assert sorted(deck) == sorted(FULL_PACK)
