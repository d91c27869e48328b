"""The stored figures against what today's players do."""

from math import sqrt
from statistics import fmean, stdev

import pytest

from games.engine.patience.catalog import parts_of
from games.engine.patience.playing import play, players
from games.engine.record import Record
from games.measured import patience as measured
from tests.coach.positions import STANDARD, VARIANTS, name

# As many as a second or so allows.
DEALS = {"aces-up": 400, "golf": 60, "pyramid": 20, "accordion": 12}
DEALS |= {"klondike": 12, "freecell": 20, "tripeaks": 100}
STANDARD_ERRORS = 4


def replayed(rules, player):
    """The cards left in the first deals."""
    deals = DEALS[rules.slug]
    if player == "random" or rules.variant != "standard":
        deals = 3 if rules.variant == "any-pile" else max(deals // 5, 12)
    return [play(rules, player, deal).cards_left for deal in range(1, deals + 1)]


def is_about(stored, sample, spread):
    return abs(fmean(sample) - stored) <= STANDARD_ERRORS * spread / sqrt(len(sample))


def wins_about(share, left):
    """One win more or less says nothing, however rare wins are."""
    expected = share * len(left)
    return abs(left.count(0) - expected) <= 1 + STANDARD_ERRORS * sqrt(expected * (1 - share))


@pytest.mark.parametrize("rules", VARIANTS, ids=name)
def test_every_player_plays_by_the_rules(rules):
    for player in players(rules).keys() - {"advisor"}:
        is_quick = rules.slug == "aces-up" and rules.variant != "any-pile" and player != "solver"
        for deal in range(1, 30 if is_quick else 3):
            played = play(rules, player, deal)
            record = Record(rules, deal).play_all(played.moves)
            assert record.status == played.status
            assert rules.cards_left(record.state) == played.cards_left
            may_circle = rules.slug in ("klondike", "freecell") or (player, rules.variant) == (
                "random",
                "any-pile",
            )
            assert played.status != "playing" or may_circle


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_each_habit_is_measured_and_its_example_shows_the_effect(rules):
    tips = measured.tips(rules.slug)
    assert [tip[:4] for tip in tips] == list(parts_of(rules).strategies().HABITS)
    for tip in tips:
        fork = tip.example
        one, other = play(rules, tip.player, fork.deal), play(rules, tip.without, fork.deal)
        assert (one.moves, one.cards_left) == (fork.moves + fork.with_habit, fork.cards_with)
        assert other.moves[len(fork.moves) :] == fork.without_habit
        Record(rules, fork.deal).play_all(fork.moves + fork.without_habit)
        assert fork.with_habit[0] != fork.without_habit[0]
        assert tip.helps in (None, fork.cards_with < other.cards_left)


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_each_habit_has_its_stored_effect_when_played_again(rules):
    tips = measured.tips(rules.slug)
    names = {name for tip in tips for name in (tip.player, tip.without)}
    left = {name: replayed(rules, name) for name in names}
    for tip in tips:
        one, other, effect = left[tip.player], left[tip.without], tip.cards_left
        added = [a - b for a, b in zip(one, other, strict=True)]
        spread = (effect.high - effect.mean) / 1.96 * sqrt(tip.deals)
        assert is_about(effect.mean, added, spread), tip.habit
        assert wins_about(tip.won_with, one) and wins_about(tip.won_without, other), tip.habit
        assert tip.wins.mean == pytest.approx(tip.won_with - tip.won_without, abs=1e-5)


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_the_stored_ladder_rises_to_the_advisor(rules):
    random, greedy, advisor = measured.skill(rules.slug)
    assert [row.player for row in (random, greedy, advisor)] == ["random", "greedy", "advisor"]
    assert max(random.won.high, greedy.won.high) < advisor.won.low


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_each_player_has_its_stored_strength_when_played_again(rules):
    for row in measured.skill(rules.slug):
        left = replayed(rules, row.player)
        assert is_about(row.cards_left, left, stdev(left)), row.player
        assert wins_about(row.won.mean, left), row.player


@pytest.mark.parametrize("rules", [one for one in VARIANTS if one not in STANDARD], ids=name)
def test_the_advisor_wins_its_stored_share_of_each_variant(rules):
    assert wins_about(measured.advisor_share(rules).mean, replayed(rules, "advisor"))
