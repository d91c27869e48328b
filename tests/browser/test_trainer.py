import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_screens import overflows, violations
from tests.rounds import recorded
from tests.trainer.solving import right_line, wrong_move


def test_a_puzzle_is_missed_and_then_solved_by_keyboard(tab):
    def press(selector):
        tab[selector].press("Enter")
        tab.settle()

    def play(move):
        press("#stock" if move == "deal" else f"#card-{move}")
        if tab["#follow"].count():
            press("#follow")

    tab.open("/golf/aufgabe/7/")
    stock = tab["#stock"].bounding_box()
    play(wrong_move("golf", 7))
    tab.skip_waiting()
    assert tab["#stock"].bounding_box() == pytest.approx(stock, abs=5)
    expect(tab["#prompt"]).to_be_focused()
    assert not violations(tab) and not overflows(tab)
    press("#again")
    for move in right_line("golf", 7):
        play(move)
    expect(tab[".result h2"]).to_contain_text("Gelöst!")
    for address in ("/solo/aufgabe/7/", "/training/"):
        assert not violations(tab.open(address)) and not overflows(tab)


def test_the_language_switch_keeps_the_place_in_a_review(tab):
    lost = recorded("golf", "lost")
    tab.open(f"/golf/spiel/{lost.deal}/analyse/?moves={','.join(lost.moves)}")
    tab["#accuracy"].wait_for()
    tab["#step-first"].click()
    for number in range(3):
        expect(tab[".counters dd"].first).to_contain_text(re.compile(f"^{number}/"))
        tab["#step-next"].click()
    expect(tab[".counters dd"].first).to_contain_text(re.compile("^3/"))
    tab["footer [data-language-switch]"].click()
    expect(tab["#accuracy"]).to_contain_text("Accuracy")
    expect(tab[".counters dd"].first).to_contain_text(re.compile("^3/"))


@pytest.mark.parametrize(("slug", "number"), [("golf", 3), ("pyramid", 2), ("herzblatt", 2)])
def test_a_verdict_covers_no_card_and_leaves_the_buttons_in_view(new_tab, slug, number):
    tab = new_tab(320, 568).open(f"/{slug}/aufgabe/{number}/")
    tab.tap("#give-up")
    tab.skip_waiting()
    cards = [one.bounding_box() for one in tab["#board .face:visible"].all()]
    assert max(one["y"] + one["height"] for one in cards) <= tab[".result"].bounding_box()["y"] + 1
    for button in ("#share", "#next-puzzle", "#again", "#step-next"):
        expect(tab[button]).to_be_in_viewport(ratio=0.95)
