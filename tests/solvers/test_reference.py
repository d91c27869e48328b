"""Our verdicts against those of other people's solvers."""

from math import inf

import pytest

from games.engine.patience.accordion.rules import Accordion
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.golf.rules import Golf
from games.engine.patience.pyramid.rules import Pyramid
from games.engine.patience.solving import solve
from games.engine.record import Record
from games.measured import verdicts
from tests.reference import reference_rows


def verdict(rules, deal, nodes=None):
    return solve(Record(rules, deal), inf, nodes).verdict


def deck_of(row):
    return tuple(row["deck"].split())


@pytest.mark.parametrize("variant", Golf.variants)
def test_golf_agrees_with_the_black_hole_solver(variant):
    for row in reference_rows("golf-verdicts.tsv"):
        rules, deal = Golf(variant), int(row["deal"])
        assert verdict(rules, deal) == verdicts.verdict_of(rules, deal) == row[variant], deal


def test_pyramid_agrees_with_chung():
    for row in reference_rows("pyramid-decks.tsv"):
        assert verdict(Pyramid(), deck_of(row)) == row["verdict"], row["id"]


def test_pyramid_wins_in_one_pass_where_chung_does():
    decks = {row["id"]: deck_of(row) for row in reference_rows("pyramid-decks.tsv")}
    quick = [row["id"] for row in reference_rows("pyramid-lines.tsv") if row["passes"] == "1"]
    assert {verdict(Pyramid("one-pass"), decks[name]) for name in quick} == {"winnable"}


def test_aces_up_wins_wherever_matsson_does():
    rows = reference_rows("aces-up-forced-removal.tsv")
    deals = [int(row["deal"]) for row in rows if row["verdict"] == "winnable"]
    assert {verdict(AcesUp(), deal) for deal in deals} == {"winnable"}


def test_accordion_calls_no_lost_deck_winnable_and_proves_the_smallest():
    rows = [row for row in reference_rows("accordion-decks.tsv") if row["verdict"] == "unwinnable"]
    smallest, *larger = sorted(rows, key=lambda row: int(row["positions"]))
    assert verdict(Accordion(), deck_of(smallest)) == "unwinnable"
    for row in larger:
        assert verdict(Accordion(), deck_of(row), nodes=3_000_000) != "winnable"


def test_accordion_calls_no_hard_win_lost():
    for row in reference_rows("accordion-decks.tsv"):
        if row["verdict"] == "winnable":
            assert verdict(Accordion(), deck_of(row), nodes=3_000_000) != "unwinnable"
