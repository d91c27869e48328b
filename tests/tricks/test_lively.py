"""Lively deals, and `--lively` on the commands."""

from random import Random

import pytest
from django.core.management import CommandError

from games.engine.deals import numbered_deck
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.lively import is_lively, lively_among
from games.engine.tricks.solo import Solo
from tests.commands import lines, output
from tests.tricks.tables import TABLES, dealt, table_name


def deck_of(hands, blind):
    return (*(card for cards in zip(*hands, strict=True) for card in cards), *blind)


@pytest.mark.parametrize("rules", TABLES, ids=table_name)
def test_who_sits_where_does_not_matter(rules):
    seen = set()
    for deal in range(1, 120):
        deck = numbered_deck(deal, rules.pack)
        state = rules.start(deck)
        moved = deck_of(Random(deal).sample(state.hands, rules.seats), state.blind)
        assert is_lively(rules, moved) == is_lively(rules, deck)
        seen.add(is_lively(rules, deck))
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("hands", "lively"),
    [
        (("AH TH QH 9H 7C 8C 9C", "KH", "JH", "8H"), True),
        (("AH TH", "KH QH", "JH 9H", "8H"), False),
        (("AH TH KH QH JH AS AC",), False),
    ],
)
def test_a_lively_deal_has_a_hand_worth_a_bid_and_no_walk_over(hands, lively):
    state = dealt(Herzblatt(), *hands)
    assert is_lively(Herzblatt(), deck_of(state.hands, state.blind)) == lively


def test_the_option_skips_numbers_and_changes_no_cards():
    every, lively = lines("deal solo 1-30"), lines("deal solo 1-30 --lively")
    numbers = list(lively_among(Solo(), range(1, 31)))
    assert 0 < len(numbers) < 30
    assert lively == [every[number - 1] for number in numbers]
    *hands, total = lines("arena solo 1-30 --lively --bots casual,random")
    assert [hand["deal"] for hand in hands[::4]] == numbers
    assert total["played"] == 4 * len(numbers)


def test_the_arena_says_who_played_and_what_the_bids_promised():
    *hands, total = lines(
        "arena solo 1-12 --seats 3 --lively --variant redeal --bots expert,expert"
    )
    games = [hand for hand in hands[::3] if any(hand["stakes"])]
    soloists = [max(range(3), key=lambda seat: abs(game["stakes"][seat])) for game in games]
    assert total["with_soloist"] == pytest.approx(3 * len(games) / len(hands))
    assert total["soloist_seats"] == [soloists.count(seat) / len(games) for seat in range(3)]
    assert sum(band["games"] for band in total["chance_bands"]) == len(games) > 1
    for band in total["chance_bands"]:
        inside = [game for game in games if band["start"] <= game["chance"] < band["end"]]
        won = [max(game["stakes"], key=abs) > 0 for game in inside]
        assert band["won"]["mean"] == sum(won) / band["games"]


def test_the_option_is_refused_where_it_leaves_nothing_to_do():
    dull = min(set(range(1, 30)) - set(lively_among(Solo(), range(1, 30))))
    with pytest.raises(CommandError, match="None of these deals is lively"):
        output(f"arena solo {dull} --lively --bots casual,casual")
    with pytest.raises(CommandError, match="takes no --lively"):
        output("deal golf 1 --lively")
