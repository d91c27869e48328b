import pickle
from itertools import islice

import pytest

from games.boards.catalog import PATIENCE_GAMES
from games.engine.patience import review
from games.engine.patience.accordion.rules import Accordion
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.advising import Coach
from games.engine.patience.catalog import parts_of
from games.engine.patience.golf.rules import Golf
from games.engine.patience.playing import play
from games.engine.patience.pyramid.rules import Pyramid
from games.engine.patience.review import review_round
from games.engine.patience.solving import solve
from games.engine.record import Record
from games.engine.tricks.solo import Solo
from games.measured import verdicts
from games.measured.levels import pool_of
from tests.coach.positions import HIDING, STANDARD, name


def played(rules, player, deal):
    return Record(rules, deal, play(rules, player, deal).moves)


@pytest.mark.parametrize("rules", HIDING, ids=name)
def test_a_round_lost_by_the_hints_was_unlucky(rules):
    record = played(rules, "advisor", pool_of(rules, "hard")[0])
    found = review_round(record)
    assert (found.start, found.is_certain, found.mistakes) == ("winnable", True, ())
    assert solve(record.until(found.lost_at)).verdict == "winnable"
    assert solve(record.until(found.lost_at + 1)).verdict == "unwinnable"
    assert len(found.chances) == min(len(record.moves), 100) + 1
    assert 0 < found.chances[0] < 1 and found.chances[-1] == 0


@pytest.mark.parametrize("rules", HIDING, ids=name)
def test_random_play_makes_mistakes_that_name_a_better_move(rules):
    records = [played(rules, "random", deal) for deal in pool_of(rules, "medium")[:4]]
    found = [(record, each) for record in records for each in review_round(record).mistakes]
    assert found
    for record, mistake in found:
        assert mistake.better in rules.legal_moves(record.until(mistake.place).state)
        assert mistake.better != record.moves[mistake.place]
        assert mistake.chance_after < mistake.chance_before


@pytest.mark.parametrize("rules", HIDING, ids=name)
def test_a_deal_that_was_never_winnable_blames_no_move(rules):
    deal = next(deal for deal in range(1, 999) if verdicts.verdict_of(rules, deal) == "unwinnable")
    found = review_round(played(rules, "greedy", deal))
    assert (found.start, found.lost_at, found.is_certain) == ("unwinnable", None, True)


@pytest.mark.parametrize("rules", STANDARD, ids=name)
@pytest.mark.parametrize("moves", [0, 10, 1000])
def test_a_round_that_is_won_or_still_winnable_was_not_lost(rules, moves):
    record = played(rules, "advisor", pool_of(rules, "medium")[0]).until(moves)
    found = review_round(record)
    assert (found.start, found.lost_at, found.is_certain) == ("winnable", None, True)
    assert (found.chances[-1] == 1) == (record.status == "won" or not rules.hides_cards)
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_mistake_is_judged_without_the_cards_that_came_later():
    record = played(Golf(), "random", pool_of(Golf(), "medium")[0])
    first = min(review_round(record).mistakes)
    seen = 52 - len(record.until(first.place).state.stock)
    deck = record.deck[:seen] + record.deck[seen:][::-1]
    again = review_round(Record(Golf(), deck, record.moves[: first.place + 1]))
    assert max(again.mistakes)[:4] == first[:4]


def test_in_accordion_the_losing_move_is_a_mistake():
    won = played(Accordion(), "advisor", 1)
    before, blunder = next(
        (before, move)
        for before in map(won.until, range(45, 0, -1))
        for move in Accordion().legal_moves(before.state)
        if solve(before.play(move)).verdict == "unwinnable"
    )
    found, place = review_round(before.play(blunder)), len(before.moves)
    assert (found.lost_at, found.is_certain) == (place, True)
    assert found.chances == (1,) * (place + 1) + (0,)
    assert [(each.place, each.better) for each in found.mistakes] == [(place, won.moves[place])]


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_a_bad_habit_is_told_to_its_player_and_not_to_the_same_player_without_it(rules):
    coach = Coach(rules)

    def is_told(habit, player, deal):
        record = played(rules, player, deal)
        found = review._habit(coach, review._choices(rules, [*record.states()], record.moves), ())
        return found and found.name == habit and found.times == found.out_of > 1

    for habit in parts_of(rules).strategies().LEANINGS:
        deals = [*islice((deal for deal in range(1, 60) if is_told(habit, habit, deal)), 2)]
        assert len(deals) == 2 and not all(is_told(habit, "greedy", deal) for deal in deals)
        assert habit in PATIENCE_GAMES[rules.slug].training.ideas


def test_a_habit_that_the_hints_share_is_not_held_against_the_player(monkeypatch):
    record = played(Golf(), "advisor", 1)
    hinted = Coach(Golf()).choose
    leanings = {"obeying": lambda rules, view, move: move == hinted(view).move}
    monkeypatch.setattr(parts_of(Golf()).strategies(), "LEANINGS", leanings)
    assert review_round(record).habit is None


def test_removals_that_the_table_would_make_earn_no_accuracy():
    assert review_round(played(AcesUp(), "deal-early", 221968)).accuracy < 0.3


def test_a_search_that_gives_up_claims_nothing(monkeypatch):
    monkeypatch.setattr(review, "_MOST_NODES", 30)
    found = review_round(played(Pyramid(), "greedy", pool_of(Pyramid(), "hard")[0]))
    assert (found.start, found.lost_at, found.is_certain) == ("unknown", None, False)


def test_the_longest_round():
    rules = AcesUp("any-pile")
    card = Record(rules, 1).deck[0]
    found = review_round(Record(rules, 1, (f"{card}-2", f"{card}-1") * 500))
    assert set(found.chances) == {1}
    assert (found.lost_at, found.mistakes) == (None, ())


def test_a_trick_game_is_refused():
    with pytest.raises(TypeError):
        review_round(Record(Solo(), 1))
