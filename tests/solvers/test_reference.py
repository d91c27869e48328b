"""Our verdicts against those of other people's solvers."""

from math import inf

import pytest

from games.engine.patience.accordion.rules import Accordion
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.freecell.rules import FreeCell
from games.engine.patience.golf.rules import Golf
from games.engine.patience.klondike.rules import Klondike
from games.engine.patience.pyramid.rules import Pyramid
from games.engine.patience.solving import solve
from games.engine.patience.tripeaks.rules import TriPeaks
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


@pytest.mark.parametrize(
    "rules", [game(variant) for game in (Klondike, FreeCell) for variant in game.variants], ids=str
)
def test_no_verdict_contradicts_solvitaire_or_freecell_solver(rules):
    """The stored ones in full, and a sample solved anew."""
    rows = reference_rows(f"{rules.slug}-verdicts.tsv")
    theirs = {int(row["deal"]): row[rules.variant] for row in rows if row[rules.variant] in DECIDED}
    stored = {deal: ours for deal in theirs if (ours := verdicts.verdict_of(rules, deal))}
    assert stored.items() <= theirs.items() and len(stored) > 0.98 * len(theirs)
    for deal in [*theirs][::25] + [*theirs][-2:]:
        assert verdict(rules, deal, 200_000) in (theirs[deal], "unknown"), deal


def test_tripeaks_agrees_with_chung():
    decks = {row["id"]: deck_of(row) for row in reference_rows("pyramid-decks.tsv")}
    for row in reference_rows("tripeaks-verdicts.tsv"):
        assert verdict(TriPeaks(), decks[row["id"]]) == row["verdict"], row["id"]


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
