"""What every game in the catalog must do, in every variant."""

import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from games.boards.catalog import GAMES, PATIENCE_GAMES
from games.boards.wording.refusals import explain
from games.engine.cards import FULL_PACK
from games.engine.deals import MAX_DEAL
from games.engine.errors import IllegalMove, MalformedMove
from games.engine.patience.golf.rules import Golf
from games.engine.patience.round import Round
from games.engine.record import Record
from games.engine.tricks.settlement import settle
from tests.rounds import RECORDED
from tests.seen import cards_in, seen_in, with_unseen_cards_shuffled

ALL_RULES = [game.rules(variant) for game in GAMES.values() for variant in game.rules.variants]
PATIENCE_RULES = [rules for rules in ALL_RULES if rules.slug in PATIENCE_GAMES]
deals = st.integers(1, MAX_DEAL)


def each(rules):
    return pytest.mark.parametrize("rules", rules, ids=lambda one: f"{one.slug}-{one.variant}")


def random_round(rules, deal, limit=120):
    dice, record = Random(deal), Record(rules, deal)
    while record.status == "playing" and len(record.moves) < limit:
        record = record.play(dice.choice(rules.legal_moves(record.state)))
    return record


def every_move():
    pairs = [f"{one}-{other}" for one in FULL_PACK for other in (*FULL_PACK, *"12345678", "cell")]
    return ["deal", "pass", *(f"bid-{suit}" for suit in "CDHS"), *FULL_PACK, *pairs]


@each(ALL_RULES)
@given(deal=deals)
def test_no_card_is_doubled_or_lost(rules, deal):
    record = random_round(rules, deal)
    for played, state in enumerate(record.states()):
        cards = cards_in(state)
        if rules.slug not in PATIENCE_GAMES and state.course.phase != "bidding":
            # The state remembers the blind after the soloist has taken it.
            cards = cards_in(state._replace(blind=())) if state.course.trump else cards
        if rules.slug == "pyramid":
            cards += re.findall(r"[A2-9TJQK][CDHS]", " ".join(record.moves[:played]))
        assert len(set(cards)) == len(cards)
        assert rules.slug == "elevator" or sorted(cards) == sorted(rules.pack)


@each(ALL_RULES)
@given(deal=deals)
def test_replay_agrees_and_only_an_ended_round_has_no_move(rules, deal):
    record = random_round(rules, deal)
    states = list(record.states())
    assert states[-1] == record.state
    for state in states:
        assert bool(rules.legal_moves(state)) == (rules.status(state) == "playing")


@each(ALL_RULES)
def test_exactly_the_offered_moves_are_legal_and_each_refusal_has_words(rules):
    moves = set()
    for text in every_move():
        with suppress(MalformedMove):
            moves.add(rules.read_move(text))
    states = list(random_round(rules, 7).states())
    moves.update(*map(rules.legal_moves, states))
    reasons = {}
    for state in [*states[:: len(states) // 5 + 1], states[-1]]:
        accepted = set()
        for move in moves:
            try:
                rules.apply(state, move)
                accepted.add(move)
            except IllegalMove as refusal:
                reasons[refusal.code] = refusal
        assert accepted == set(rules.legal_moves(state))
    assert all(explain(one, GAMES[rules.slug].texts.refusals) for one in reasons.values())


def check_view(record):
    view = record.rules.view(record.state)
    assert record.rules.view(with_unseen_cards_shuffled(record).state) == view
    # Pyramid's view names the unseen cards as a set, which anyone can work out.
    shown = view._replace(unseen=()) if record.rules.slug == "pyramid" else view
    assert set(cards_in(shown)) <= seen_in(record)


@each(PATIENCE_RULES)
@given(deal=deals, moves=st.integers(0, 60))
def test_the_view_is_the_same_whatever_the_order_of_the_unseen_cards(rules, deal, moves):
    check_view(random_round(rules, deal, limit=moves))


@pytest.mark.parametrize("shown", [slice(None), slice(1), slice(-1, None)])
def test_a_view_that_shows_a_card_of_the_stock_is_caught(monkeypatch, shown):
    monkeypatch.setattr(Golf, "view", lambda self, state: (state.columns, state.stock[shown]))
    with pytest.raises(AssertionError):
        check_view(random_round(Golf(), 1, limit=5))


@each(PATIENCE_RULES)
@given(deal=deals)
def test_undo_and_redo_restore_every_position(rules, deal):
    record = random_round(rules, deal, limit=15)
    assume(record.moves)
    states, play = list(record.states()), Round(rules, deal, record.moves, len(record.moves))
    assert play.act("restart").record.state == states[0]
    assert play.act("restart").act("undo").record.state == states[-1]
    for state in reversed(states[:-1]):
        play = play.act("undo")
        assert play.record.state == state
    for state in states[1:]:
        play = play.act("redo")
        assert play.record.state == state


def test_every_game_and_variant_has_a_recorded_round():
    assert {(one.slug, one.variant) for one in RECORDED} == {(r.slug, r.variant) for r in ALL_RULES}


@pytest.mark.parametrize("one", RECORDED, ids=lambda one: f"{one.slug}-{one.variant}-{one.outcome}")
def test_a_recorded_round_replays_to_its_outcome(one):
    record = Record(one.rules, one.deal).play_all(one.moves)
    assert record.moves == one.moves
    if record.status == "over":
        assert ",".join(map(str, settle(record.state).stakes)) == one.outcome
    else:
        assert record.status == one.outcome


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_variant_has_a_name(game):
    assert tuple(game.texts.variants) == game.rules.variants
