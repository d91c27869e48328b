"""The figures and charts on the strategy pages of the trick games."""

import pytest
from bs4 import BeautifulSoup

from games.boards.charts import Bar, bars
from games.boards.wording.figures import percent
from games.measured import tricks as measured


def page(client, address):
    return BeautifulSoup(client.get(address).content, "html.parser")


def test_a_negative_bar_runs_left_from_the_zero_line():
    loss, gain = bars([Bar("", -3, "", ""), Bar("", 1, "", "")])
    assert (loss["start"], loss["width"], loss["is_negative"]) == ("0.0%", "75.0%", True)
    assert (gain["start"], gain["width"], gain["is_negative"]) == ("75.0%", "25.0%", False)
    assert loss["zero"] == gain["zero"] == "75.0%"


@pytest.mark.django_db
def test_the_skill_charts_mark_a_loss_and_draw_shares_out_of_the_whole(client):
    chart = page(client, "/solo/strategie/").select_one(".bars")
    assert (len(chart.select("rect.negative")), len(chart.select("line.zero"))) == (1, 4)
    chart = page(client, "/en/aces-up/strategy/").select_one(".bars")
    figure, bar = chart.select("b")[-1].text, chart.select("rect")[-1]
    assert float(bar["width"][:-1]) == pytest.approx(float(figure[:-1]), abs=0.1)


@pytest.mark.django_db
@pytest.mark.parametrize("slug", ["solo", "herzblatt"])
def test_the_table_of_hands_ticks_those_that_win_two_in_three(client, slug, in_english):
    table = page(client, f"/en/{slug}/strategy/").select_one(".hand-chances")
    chances = {row.kind: row.chance.mean for row in measured.hand_chances(slug) if row.seats == 4}
    at_four_seats = [row.select("td")[2].text.split() for row in table.select("tr:has(td)")]
    assert at_four_seats[0] == [percent(chances[3, False, False])]
    assert at_four_seats[7] == [percent(chances[4, True, True]), "✓"]
