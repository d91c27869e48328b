"""The drawn examples say what the engine says, in both languages."""

import pytest

from games.boards.catalog import GAMES
from games.engine.tricks.examples import BIDDING
from games.play.addresses import address


@pytest.mark.parametrize("slug", GAMES)
def test_each_example_shows_what_its_prose_explains(slug):
    examples = GAMES[slug].examples
    assert {name: one.refusal for name, one in examples.items()} == {
        name: one.meant_to_show for name, one in examples.items()
    }


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("slug", GAMES)
def test_the_pages_draw_every_example_with_its_verdict(visitor, slug, language):
    pages = [visitor.get(address(page, slug, language=language)) for page in ("rules", "strategy")]
    drawn = {
        figure["id"].removeprefix("example-"): "allowed" in figure["class"]
        for page in pages
        for figure in page.soup.select(".example:has(.sketch)")
    }
    assert drawn == {name: one.meant_to_show is None for name, one in GAMES[slug].examples.items()}


def test_the_traditional_bidding(visitor):
    course = BIDDING.state.course
    assert (course.soloist, course.trump, course.phase, course.turn) == (3, "C", "playing", 0)
    page = visitor.get("/solo/regeln/")
    bids = [" ".join(one.get_text().split()) for one in page.soup.select(".bidding p")]
    assert bids[:4] == ["A Karo", "B geht mit", "C Pik", "D Kreuz"]
