from playwright.sync_api import expect

from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.playing import play
from games.measured.levels import pool_of
from tests.rounds import recorded


def test_a_lost_round_is_reviewed_and_played_on_by_the_solution(tab):
    lost = recorded("golf", "lost")
    tab.finish(lost, last=2)
    tab["#review"].click()
    tab[".curve"].wait_for()
    while not tab[".turning-point"].count():
        address = tab.attribute("address")
        tab["#next-mistake"].click()
        expect(tab["#board"]).not_to_have_attribute("data-address", address)
    tab["#play-on"].click()
    tab["form#play"].wait_for()
    tab.press_in_sheet("#ask-solution")
    played = tab.moves
    tab.tap("#follow")
    assert tab.moves[:-1] == played == lost.moves[: len(played)]


def test_an_easy_deal_is_won_by_following_the_hints(tab):
    deal = pool_of(AcesUp(), "easy")[0]
    tab.open(f"/aces-up/spiel/{deal}/?moves={','.join(play(AcesUp(), 'advisor', deal).moves[:-4])}")
    while tab.status == "playing":
        tab.tap("#hint")
        tab.tap("#follow")
    assert tab.status == "won"
    expect(tab["#outlook"]).to_have_text("Mit den Tipps geht dieses Spiel auf.")
