"""The computer players are legal, fair and in the right order."""

import subprocess
import sys
from random import Random

import pytest

from games.engine.deals import numbered_deck
from games.engine.errors import BadInput, IllegalMove
from games.engine.tricks import bots
from games.engine.tricks.arena import ArenaResults, play_out, rotate
from games.engine.tricks.expert import decision, open_cards
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.solo import Solo
from tests.tricks.tables import (
    TABLES,
    after,
    dealt,
    random_hand,
    table_name,
    with_hidden_cards_shuffled,
)


@pytest.mark.parametrize("rules", [*TABLES, Solo("redeal", 3), Solo("forced", 3)], ids=table_name)
def test_hidden_cards_change_no_move_and_no_hint(rules):
    for state in [*random_hand(rules, 5)[:-1:3], *random_hand(rules, 6, all_pass=True)[:-1:7]]:
        seat = state.course.turn
        view = rules.view(state, seat)
        other = rules.view(with_hidden_cards_shuffled(state, seat, Random(seat)), seat)
        for name in bots.BOTS:
            move = bots.choose(name, rules, view)
            assert move in rules.legal_moves(state)
            assert bots.choose(name, rules, other) == move
        assert bots.advise(rules, other, lively=True) == bots.advise(rules, view, lively=True)


def test_the_shuffle_of_hidden_cards_would_catch_a_player_who_peeks():
    rules = Solo()
    states = random_hand(rules, 5)[:-1]
    others = [with_hidden_cards_shuffled(state, state.course.turn, Random(1)) for state in states]
    moves, other_moves = (
        [open_cards.choose_with_open_cards(rules, state) for state in hand]
        for hand in (states, others)
    )
    assert moves != other_moves


@pytest.mark.parametrize(
    ("rules", "player", "others", "deals"),
    [
        *((rules, "casual", "random", 60) for rules in TABLES),
        (Solo(seats=2), "expert", "casual", 25),
    ],
)
def test_the_stronger_player_wins(rules, player, others, deals):
    tally = ArenaResults()
    for deal in range(1, deals + 1):
        tally.add(rotate(rules, player, others, deal))
    assert tally.stakes.low > 0


@pytest.mark.parametrize("name", ["casual", "expert"])
@pytest.mark.parametrize("rules", [Solo(), Herzblatt(), Herzblatt("redeal")], ids=table_name)
def test_a_strong_hand_is_bid_and_a_weak_one_passed(rules, name):
    for hand, move in [("AH TH KH QH JH AS AC", "bid-H"), ("7C 8C 7S 8S 8H 8D 9D", "pass")]:
        assert bots.choose(name, rules, rules.view(dealt(rules, hand))) == move


@pytest.mark.parametrize("name", ["casual", "expert"])
def test_a_defender_gives_augen_to_a_partner(name):
    rules = Solo(seats=3)
    start = dealt(rules, "AC TC KC QC JC 9S AH TH", "AS", "TS KS QS JS 8S", blind="9D JD")
    state = after(rules, start, "bid-C 9D-JD 9S AS")
    assert bots.choose(name, rules, rules.view(state, 2)) == "TS"


def test_an_expert_that_runs_out_of_work_plays_by_its_playouts(monkeypatch):
    rules = Solo()
    start = after(rules, rules.start(numbered_deck(1, rules.pack)), "bid-C")
    no_work = decision.Thought(512, 160, decision.Effort(least=1, most=1, nodes=0, limit=0))
    monkeypatch.setattr(decision, "THOROUGH", no_work)
    out_of_work = play_out(rules, start, ["expert"] * 4)
    monkeypatch.setattr(decision, "_MOST_CARDS_SEARCHED", 0)
    assert out_of_work == play_out(rules, start, ["expert"] * 4)


@pytest.mark.parametrize("name", ["casual", "expert"])
def test_a_forced_vorhand_names_its_best_suit(name):
    rules = Solo("forced")
    state = after(rules, dealt(rules, "AD TD 9D 7C 8S 9H 8H"), "pass pass pass pass")
    assert bots.choose(name, rules, rules.view(state)) == "bid-D"


@pytest.mark.parametrize("name", ["casual", "expert", "open-cards"])
@pytest.mark.parametrize("game", [Solo, Herzblatt])
def test_under_forced_every_hand_has_a_soloist(game, name):
    rules = game("forced", 3)
    start = after(rules, rules.start(numbered_deck(2, rules.pack)), "pass pass")
    for state in (start, rules.apply(start, "pass")):
        assert play_out(rules, state, [name] * 3).settlement.kind in ("won", "lost", "schneider")


def test_a_player_refuses_what_it_cannot_answer():
    rules = Solo()
    start, *_, end = random_hand(rules, 1)
    with pytest.raises(BadInput, match="unknown-choice"):
        bots.choose("open-cards", rules, rules.view(start))
    with pytest.raises(IllegalMove, match="not-your-turn"):
        bots.choose("casual", rules, rules.view(start, 1))
    with pytest.raises(IllegalMove, match="round-over"):
        bots.advise(rules, rules.view(end))


def test_what_web_workers_import_loads_no_numba_numpy_or_django():
    script = (
        "import sys, games.measured.tricks;"
        "from games.engine.tricks import bots, review;"
        "sys.exit(sorted({'numba', 'numpy', 'django'} & set(sys.modules)) or 0)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
