import pytest

from games.engine.patience.playing import play, players
from games.engine.record import Record
from games.measured import patience as measured
from tests.coach.positions import STANDARD, VARIANTS, name


@pytest.mark.parametrize("rules", VARIANTS, ids=name)
def test_every_player_plays_by_the_rules(rules):
    for player in players(rules).keys() - {"advisor"}:
        is_quick = rules.slug == "aces-up" and rules.variant != "any-pile" and player != "solver"
        for deal in range(1, 30 if is_quick else 3):
            played = play(rules, player, deal)
            record = Record(rules, deal).play_all(played.moves)
            assert record.status == played.status
            assert rules.cards_left(record.state) == played.cards_left
            assert played.status != "playing" or (player, rules.variant) == ("random", "any-pile")


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_each_habit_is_measured_and_its_example_shows_the_effect(rules):
    tips = measured.tips(rules.slug)
    assert [tip[:4] for tip in tips] == list(rules.companion("players").HABITS)
    for tip in tips:
        fork = tip.example
        one, other = play(rules, tip.player, fork.deal), play(rules, tip.without, fork.deal)
        assert (one.moves, one.cards_left) == (fork.moves + fork.with_habit, fork.cards_with)
        assert other.moves == fork.moves + fork.without_habit
        assert fork.with_habit[0] != fork.without_habit[0]
        assert tip.helps in (None, fork.cards_with < other.cards_left)
        assert tip.wins.mean == pytest.approx(tip.won_with - tip.won_without, abs=1e-5)


@pytest.mark.parametrize("rules", STANDARD, ids=name)
def test_the_stored_ladder_rises_to_the_advisor(rules):
    random, greedy, advisor = measured.skill(rules.slug)
    assert [row.player for row in (random, greedy, advisor)] == ["random", "greedy", "advisor"]
    assert max(random.won.high, greedy.won.high) < advisor.won.low
    assert measured.advisor_share(rules) == advisor.won


@pytest.mark.parametrize("rules", VARIANTS, ids=name)
def test_every_variant_has_the_advisors_share(rules):
    share = measured.advisor_share(rules)
    assert 0 < share.low <= share.mean <= share.high <= 1
