from playwright.sync_api import expect

from tests.server import Server

_BOARD = """() => {
  for (const animation of document.getAnimations()) animation.finish();
  return { ...document.querySelector("#board").dataset };
}"""


def test_three_browsers_and_a_computer_play_a_match_through_a_reload_and_a_restart(
    new_tab, tmp_path
):
    with Server(tmp_path, workers=2) as server:
        host, *guests = tabs = [new_tab(server=server) for _ in range(3)]
        host.open("/solo/")["#friends [name=name]"].fill("Ada")
        host["#friends button"].click()
        host["[name=strength]"].select_option("casual")
        for guest, name in zip(guests, ("Ben", "Cem"), strict=True):
            guest.open(host.page.url)["#join [name=name]"].fill(name)
            guest["#join button"].click()
            expect(host[".members"]).to_contain_text(name)
        expect(host["[name=strength]"]).to_have_value("casual")
        host["#begin"].click()
        interruptions = [lambda: (server.kill(), server.start()), guests[0].page.reload]

        for hand in range(1, 5):
            for tab in tabs:
                expect(tab[".deal-name"]).to_have_text(f"Spiel {hand} von 4")
            while mover := _on_turn(tabs):
                assert mover.page.title().startswith("Du bist dran!")
                if interruptions and mover[".trick:not(.passing) .card"].count() in (1, 2):
                    interruptions.pop()()
                mover.play_any()
                assert mover.attribute("error") is None
            for tab in tabs * (hand < 4):
                tab.skip_waiting()
                tab.tap("#next")

        assert not interruptions
        assert len({tab[".score-sheet"].text_content() for tab in tabs}) == 1
        assert all("Partie" in tab["#prompt h2"].text_content() for tab in tabs)


def _on_turn(tabs):
    """Waits until one player's own browser has learnt that it is their turn."""
    for _ in range(300):
        boards = [tab.page.evaluate(_BOARD) for tab in tabs]
        for tab, board in zip(tabs, boards, strict=True):
            if board.get("title"):
                return tab
        if all(board["status"] == "over" for board in boards):
            return None
        tabs[0].page.wait_for_timeout(150)
    raise AssertionError("The table stood still.")
