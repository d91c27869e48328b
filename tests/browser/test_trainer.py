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
    tab[".turning-point"].wait_for()
    for number in range(2, 7):
        tab["#step-next"].click()
        expect(tab["#prompt"]).to_contain_text(f"Zug {number}:")
    tab["footer [data-language-switch]"].click()
    expect(tab["#prompt"]).to_contain_text("Move 6:")
    expect(tab[".turning-point h2"]).to_contain_text("Lost at move")
