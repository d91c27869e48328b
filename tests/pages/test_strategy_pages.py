"""The strategy pages print what was measured, and their prose was written for that finding."""

import pytest

from games.boards.catalog import GAMES, PATIENCE_GAMES
from games.boards.wording.figures import percent
from games.measured import patience, tricks
from games.play.addresses import address
from tests.games import WITH_LEVELS, WITH_TIPS

# Where the measurement goes against the advice. If this changes, the prose has to change too.
SURPRISES = {
    "aces-up": {"dig-beatable": "harms"},
    "freecell": {"empty-a-column": "unclear", "hold-back": "unclear"},
    "accordion": {"suit-first": "harms", "from-the-right": "helps"},
    "solo": {"draw-trumps": "unclear"},
    "herzblatt": {"give-augen-too-soon": "unclear"},
}


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("slug", WITH_TIPS)
def test_every_measured_tip_is_printed_with_its_finding_and_a_deal(visitor, slug, language):
    page = visitor.get(address("strategy", slug, language=language))
    measured = (patience if slug in PATIENCE_GAMES else tricks).tips(slug)
    expected = {str(one.habit): "harms" if one.is_mistake else "helps" for one in measured}
    printed = {
        one["id"].removeprefix("tip-"): one["data-finding"] for one in page.soup.select(".tip")
    }
    assert printed == expected | SURPRISES.get(slug, {})
    for tip in page.soup.select(".tip"):
        assert tip.select(".drawing") and tip.select(".two-moves .better")
        assert (
            tip.select(".track circle")
            and visitor.get(tip.select(".small a")[-1]["href"]).code == 200
        )
    assert len(page.soup.select(".bars rect")) == 4


def test_the_comparison_gives_each_games_chances(visitor):
    rows = visitor.get("/vergleich/").soup.select(".comparison tbody tr")
    assert [row.a["href"] for row in rows] == [f"/{slug}/" for slug in WITH_LEVELS]
    for row, game in zip(rows, map(GAMES.get, WITH_LEVELS), strict=True):
        fair = patience.advisor_share(game.rules())
        all_won = {"freecell": "1.000 von 1.000", "accordion": "200 von 200"}
        assert row.select("td b")[-1].text == all_won.get(game.slug, percent(fair.mean, 1))


@pytest.mark.parametrize("slug", WITH_LEVELS)
def test_each_tip_shows_a_deal_of_its_own(slug):
    deals = [tip.example.deal for tip in patience.tips(slug)]
    assert len(set(deals)) == len(deals) > 0
