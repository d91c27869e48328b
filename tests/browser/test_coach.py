from playwright.sync_api import expect

from tests.rounds import recorded


def test_a_lost_round_is_reviewed_played_on_by_the_solution_and_won(tab):
    lost = recorded("golf", "lost")
    tab.open(lost.address).play(*lost.moves)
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


def test_the_deal_of_the_day_is_won_by_following_the_hints_alone(tab):
    tab.open("/aces-up/heute/")
    while tab.status == "playing":
        tab.tap("#hint")
        tab.tap("#follow")
    expect(tab["#prompt"]).to_contain_text("mit Tipps")
    expect(tab.open("/tagesspiele/")[".dailies a"].first).to_have_attribute("data-outcome", "won")
