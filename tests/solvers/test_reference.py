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

DECIDED = {"winnable", "unwinnable"}
FIRST_FOLDS = 12


def verdict(rules, deal, nodes=None):
    return solve(Record(rules, deal), inf, nodes).verdict


def deck_of(row):
    return tuple(row["deck"].split())


@pytest.mark.parametrize("variant", Golf.variants)
def test_golf_agrees_with_the_black_hole_solver(variant):
    rows = reference_rows("golf-verdicts.tsv")
    assert {row[variant] for row in rows} == DECIDED
    for row in rows:
        rules, deal = Golf(variant), int(row["deal"])
        assert verdict(rules, deal) == verdicts.verdict_of(rules, deal) == row[variant], deal


def test_pyramid_agrees_with_chung():
    rows = reference_rows("pyramid-decks.tsv")
    assert {row["verdict"] for row in rows} == DECIDED
    for row in rows:
        assert verdict(Pyramid(), deck_of(row)) == row["verdict"], row["id"]


def test_pyramid_wins_in_one_pass_where_chung_does():
    decks = {row["id"]: deck_of(row) for row in reference_rows("pyramid-decks.tsv")}
    quick = [row["id"] for row in reference_rows("pyramid-lines.tsv") if row["passes"] == "1"]
    assert {verdict(Pyramid("one-pass"), decks[name]) for name in quick} == {"winnable"}


def test_aces_up_wins_wherever_matsson_does():
    rows = reference_rows("aces-up-forced-removal.tsv")
    deals = [int(row["deal"]) for row in rows if row["verdict"] == "winnable"]
    assert {verdict(AcesUp(), deal) for deal in deals} == {"winnable"}


def accordion_decks(wanted):
    """The smallest first."""
    rows = [row for row in reference_rows("accordion-decks.tsv") if row["verdict"] == wanted]
    return [deck_of(row) for row in sorted(rows, key=lambda row: row["positions"].zfill(12))]


def test_accordion_proves_the_smallest_lost_deck_lost():
    assert verdict(Accordion(), accordion_decks("unwinnable")[0]) == "unwinnable"


def test_accordion_proves_the_larger_lost_decks_lost_after_their_first_folds():
    """From the start one takes too long for a test, and the other is beyond the widest beam."""
    _, *larger = accordion_decks("unwinnable")
    assert larger
    for deck in larger:
        record = Record(Accordion(), deck)
        for _ in range(FIRST_FOLDS):
            record = max(map(record.play, open_moves(record)), key=lambda to: len(open_moves(to)))
        solution = solve(record, inf, 3_000_000)
        assert solution.verdict == "unwinnable"
        assert solution.nodes > 1000


def open_moves(record):
    return record.rules.legal_moves(record.state)


def test_accordion_wins_the_hard_win():
    decks = accordion_decks("winnable")
    assert {verdict(Accordion(), deck, nodes=3_000_000) for deck in decks} == {"winnable"}
