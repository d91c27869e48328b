from django.utils import timezone
from playwright.sync_api import expect

from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.playing import play
from games.measured.daily import daily_deal
from tests.rounds import recorded


def test_a_lost_round_is_reviewed_played_on_by_the_solution_and_won(tab):
    lost = recorded("golf", "lost")
    tab.finish(lost, last=2)
    tab["#review"].click()
    expect(tab[".turning-point h2"]).to_contain_text("Verloren mit Zug")
    tab[".turning-point >> text=Zeigen"].click()
    number = tab[".turning-point h2"].inner_text().split()[3]
    expect(tab["#prompt"]).to_contain_text(f"Zug {number}")
    tab["#play-on"].click()
    tab["form#play"].wait_for()
    tab.press_in_sheet("#ask-solution")
    while tab.status == "playing":
        tab.tap("#follow")
    assert tab.status == "won"


def test_the_deal_of_the_day_is_won_by_following_the_hints(tab):
    deal = daily_deal("aces-up", timezone.localdate())
    tab.open(f"/aces-up/spiel/{deal}/?moves={','.join(play(AcesUp(), 'advisor', deal).moves[:-8])}")
    while tab.status == "playing":
        tab.tap("#hint")
        tab.tap("#follow")
    assert tab.status == "won"
    expect(tab.open("/tagesspiele/")[".dailies a"].first).to_have_attribute("data-outcome", "won")
