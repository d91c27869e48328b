"""`deal`, `replay`, `hint` and `arena` on the trick games."""

from statistics import fmean

import pytest
from django.core.management import CommandError

from games.engine.deals import numbered_deck
from games.engine.tricks.solo import Solo
from tests.commands import lines, output


def test_deal_shows_hands_and_blind_in_the_order_asked():
    first, second = lines("deal herzblatt 9 2 --seats 3 --variant short-pack")
    assert (first["deal"], second["deal"]) == (9, 2)
    assert first["hands"] == [first["deck"][seat:18:3] for seat in range(3)]
    assert first["blind"] == first["deck"][18:]
    assert "Seat 3:" in output("deal solo 1")


def test_replay_lists_the_open_moves():
    (line,) = lines("replay solo 1 --moves bid-D,pass,bid-S")
    assert (line["status"], line["legal"]) == ("playing", ["pass", "bid-C"])


@pytest.mark.parametrize("game", ["solo", "herzblatt"])
def test_every_hand_of_the_arena_replays_to_its_stakes(game):
    *hands, total = lines(f"arena {game} 1-3 --seats 3 --bots casual,random")
    assert [(hand["deal"], hand["seat"]) for hand in hands] == [
        (deal, seat) for deal in (1, 2, 3) for seat in range(3)
    ]
    for hand in hands:
        table = f"{game} {hand['deal']} --seats 3"
        (dealt,) = lines(f"deal {table}")
        assert (dealt["hands"], dealt["blind"]) == (hand["hands"], hand["blind"])
        (end,) = lines(f"replay {table} --moves {','.join(hand['moves'])}")
        assert (end["status"], end["legal"], end["stakes"]) == ("over", [], hand["stakes"])
    assert total["mean"] == pytest.approx(fmean(hand["stakes"][hand["seat"]] for hand in hands))
    assert total["low"] < total["mean"] < total["high"]


def test_the_arena_repeats_in_other_processes():
    command = "arena solo 1-2 --seats 2 --bots expert,random"
    assert lines(command) == lines(f"{command} --jobs 2")


def test_the_arena_sums_up_for_people():
    assert "All pass in" in output("arena solo 1 --variant redeal --bots casual,casual")


def test_the_arena_names_no_interval_on_too_few_deals():
    assert "95%" not in output("arena solo 1-19 --bots casual,random")
    assert "95%" in output("arena solo 1-20 --bots casual,random")


def test_decks_that_look_the_same_get_the_same_hint(tmp_path):
    deck = list(numbered_deck(1, Solo().pack))
    deck[1], deck[-1], deck[2], deck[3] = deck[-1], deck[1], deck[3], deck[2]
    (tmp_path / "deck").write_text(" ".join(deck))
    (by_number,), (by_deck,) = lines("hint solo 1"), lines(f"hint solo --deck {tmp_path}/deck")
    assert by_deck == by_number | {"deal": None}
    assert by_number["move"] in lines("replay solo 1")[0]["legal"]
    assert by_number["reason"].endswith(".")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("deal solo 1 --seats 6", "2 to 5 seats"),
        ("deal solo 1 --seats four", "2 to 5 seats"),
        ("deal solo 0", "no deal 0"),
        ("deal solo", "Name the deals"),
        ("deal solo 1 --variant wrap", "no variant"),
        ("replay solo 1 --moves bid-S,bid-H", r"Move 2 \(bid-H\).*outrank spades"),
        ("replay herzblatt 1 --moves bid-C", "hearts are always trumps"),
        ("replay solo 1 --moves bid-C,JD", "exactly two cards"),
        ("replay solo 1 --moves bid-C,JD-KD-AS", "exactly two cards"),
        ("replay solo 1 --moves deal", "not a move"),
        ("hint solo 1 --variant redeal --moves pass,pass,pass,pass", "has ended"),
        ("arena golf 1 --bots casual,random", "no game “golf”"),
        ("arena solo 1", "--bots"),
        ("arena solo 1 --bots casual", "exactly two players"),
        ("arena solo 1 --bots casual,genius", "“genius” is not on offer"),
        ("arena solo 1 --bots casual,random --jobs 0", "above 0"),
    ],
)
def test_bad_input_names_its_cause(command, cause):
    with pytest.raises(CommandError, match=cause):
        output(command)


def test_a_deck_for_another_table_is_refused(tmp_path):
    (tmp_path / "deck").write_text(" ".join(Solo(seats=5).pack))
    with pytest.raises(CommandError, match="does not use: 7D, 7H"):
        output(f"deal solo --deck {tmp_path}/deck")
