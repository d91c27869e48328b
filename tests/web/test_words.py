"""Words and figures that a newcomer must not stumble over."""

import re

import pytest

from games.boards.catalog import GAMES, PATIENCE_GAMES
from games.boards.wording.cards import card_name
from games.boards.wording.figures import percent


def pages_of(visitor, slug):
    return [visitor.open(f"/{slug}/{page}") for page in ("", "regeln/", "strategie/")]


@pytest.mark.parametrize("slug", ["aces-up", "golf", "pyramid"])
def test_the_stock_has_one_name_and_a_share_one_rounding(visitor, slug):
    texts = [page.text("main") for page in pages_of(visitor, slug)]
    assert [("Stapel" in text, "Vorrat" in text) for text in texts] == [(True, False)] * 3
    winnable = re.search(r"gewinnt so (\d+,\d\s%)", texts[0])[1]
    assert all(winnable in text for text in texts)


@pytest.mark.parametrize("slug", GAMES)
def test_one_of_anything_is_singular(visitor, slug):
    pages = pages_of(visitor, slug)
    if slug in PATIENCE_GAMES:
        move = "2D-JD" if slug == "accordion" else "deal"
        pages.append(visitor.open(f"/{slug}/spiel/1/analyse/?moves={move}&at=5"))
    plural = re.compile(r"(?<![\d,.])1 (?:Züge|Punkte|Karten)n?\b")
    assert not any(plural.search(" ".join(page.html.split())) for page in pages)


def test_the_examples_of_accordion_show_which_way_a_card_goes(visitor):
    page = visitor.open("/accordion/regeln/")

    def way(name):
        (path,) = page.values(f"#example-{name} .way path", "d")
        start, end = re.match(r"M (\d+) .* (\d+) 38", path).groups()
        return "left" if int(end) < int(start) else "right"

    assert (way("neighbour"), way("rightwards")) == ("left", "right")


def test_the_start_page_shows_a_review_that_can_be_opened(visitor):
    page = visitor.open("/")
    assert re.search(r"von etwa \d+\s% auf", page.text("#sample-words"))
    (address,) = page.values("#sample-review a", "href")
    move = re.search(r"Zug \d+", page.text("#sample-words"))[0]
    assert move in visitor.open(address).text("#board")


def test_the_start_page_shows_the_puzzle_that_it_links(visitor):
    page = visitor.open("/")
    shown = page.values("#sample-puzzle .face", "aria-label")
    puzzle = visitor.open(page.values("#sample-puzzle .primary", "href")[0])
    assert shown == [card_name(card) for card in puzzle.cards]


@pytest.mark.parametrize(
    ("share", "digits", "words"),
    [(0.9996, 0, "99"), (0.9996, 1, "99,96"), (31_999 / 32_000, 1, "99,997"), (1, 1, "100,0")],
)
def test_nearly_all_is_not_all_and_stays_inside_its_interval(share, digits, words):
    assert percent(share, digits).split()[0] == words
