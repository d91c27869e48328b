"""The verdicts that ship with the project."""

import json
from math import inf
from random import Random

import pytest

from games.engine.deals import numbered_deck
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.aces_up.solver import wins_removing_at_once
from games.engine.patience.catalog import parts_of
from games.engine.patience.golf.rules import Golf
from games.engine.patience.solving import Solution, solve
from games.engine.record import Record
from games.measured import verdicts
from tests.solvers.positions import VARIANTS


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_a_sample_solves_to_the_same_verdicts(rules):
    deals = verdicts.winnable_share(rules).deals
    assert deals == parts_of(rules).measurements.verdict_deals.get(rules.variant, 10_000)
    for deal in [*Random(1).sample(range(1, deals), 15), deals]:
        found = solve(Record(rules, deal), inf, verdicts.MOST_NODES)
        assert found.verdict == (verdicts.verdict_of(rules, deal) or "unknown"), deal


@pytest.mark.parametrize(
    ("name", "lone_cards_move"), [(verdicts.AT_ONCE, True), (verdicts.LONE_CARDS_STAY, False)]
)
def test_a_sample_of_the_narrower_aces_up_solves_the_same(name, lone_cards_move):
    letters = verdicts.read_letters(verdicts.FOLDER, name)
    for deal in Random(2).sample(range(1, len(letters) + 1), 20):
        assert wins_removing_at_once(deal, lone_cards_move) == (letters[deal - 1] != verdicts.LOSS)


@pytest.mark.parametrize(
    "names",
    [
        ("golf.strict", "golf.standard", "golf.wrap"),
        ("klondike.draw-three", "klondike.standard"),
        ("freecell.two-cells", "freecell.three-cells", "freecell.standard"),
        ("pyramid.one-pass", "pyramid.standard"),
        ("aces-up.aces-only", "aces-up.standard", "aces-up.any-pile"),
        (verdicts.LONE_CARDS_STAY, verdicts.AT_ONCE, "aces-up.standard"),
    ],
)
def test_more_generous_rules_lose_no_deal_that_stricter_ones_win(names):
    columns = [verdicts.read_letters(verdicts.FOLDER, name) for name in names]
    for deal, letters in enumerate(zip(*columns, strict=False), 1):
        won = [letter != verdicts.LOSS for letter in letters if letter != verdicts.UNKNOWN]
        assert won == sorted(won), deal


def test_has_no_verdict_beyond_its_deals():
    beyond = verdicts.winnable_share(Golf()).deals + 1
    for deal in (0, -1, beyond, numbered_deck(1)):
        assert verdicts.verdict_of(Golf(), deal) is None


def test_slow_wins_count_but_are_not_handed_out(monkeypatch):
    solutions = [
        Solution("winnable", nodes=verdicts.QUICK_NODES + 1),
        Solution("unknown"),
        Solution("winnable"),
        Solution("unwinnable"),
    ]
    letters = "".join(map(verdicts.letter_of, solutions))
    monkeypatch.setattr(verdicts, "_letters_of", lambda rules: letters)
    found = [verdicts.verdict_of(AcesUp(), deal) for deal in range(1, 5)]
    assert found == ["winnable", None, "winnable", "unwinnable"]
    assert verdicts.winnable_deals.__wrapped__(AcesUp()) == (3,)
    assert verdicts.winnable_share(AcesUp())[:3] == (4, 2, 1)


def test_unknown_deals_widen_the_interval_upwards():
    """Wilson's interval is 0.4038 to 0.5962 for 50 of 100, and 0.5020 to 0.6906 for 60."""
    decided = verdicts.share_of("W" * 50 + "L" * 50)
    in_doubt = verdicts.share_of("W" * 50 + "?" * 10 + "L" * 40)
    assert (decided.low, decided.high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert (in_doubt.low, in_doubt.high) == pytest.approx((0.4038, 0.6906), abs=1e-4)


def test_refuses_another_format(tmp_path):
    fields = {"format": verdicts.FORMAT + 1, "command": "solitaire verdicts golf"}
    (tmp_path / "golf.standard.json").write_text(json.dumps(fields))
    with pytest.raises(ValueError, match="run `solitaire verdicts golf`"):
        verdicts.read_letters(tmp_path, "golf.standard")
