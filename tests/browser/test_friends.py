import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from games.friends import formats
from tests.friends.evening import aged
from tests.server import Server
from tests.web.words import cards_named

_BOARD = """() => {
  for (const animation of document.getAnimations()) animation.finish();
  return { ...document.querySelector("#board").dataset };
}"""


def test_three_browsers_and_a_computer_play_a_hand_through_a_reload_and_a_restart(
    new_tab, tmp_path
):
    with Server(tmp_path, workers=2, DJANGO_SETTINGS_MODULE="tests.servers.settings") as server:
        host, *guests = tabs = [new_tab(server=server) for _ in range(3)]
        host.open("/solo/")["#friends [name=name]"].fill("Ada")
        host["#friends button"].click()
        host.page.wait_for_url("**/tisch/**")
        host["[name=strength][value=casual]"].check()
        for guest, name in zip(guests, ("Ben", "Cem"), strict=True):
            guest.open(host.page.url)["#join [name=name]"].fill(name)
            guest["#join button"].click()
            expect(host[".members"]).to_contain_text(name)
        expect(host["[name=strength]:checked"]).to_have_value("casual")
        host['[name=seats][value="4"]'].check()
        host["#agreements summary"].click()
        host["[name=hands]"].select_option("1")
        host["#begin"].click()
        interruptions = [lambda: (server.kill(), server.start()), guests[0].page.reload]

        for tab in tabs:
            expect(tab[".deal-name"]).to_have_text("Spiel 1 von 4")
        while mover := _on_turn(tabs):
            assert mover.page.title().startswith("Du bist dran!")
            if interruptions and mover[".trick:not(.passing) .card"].count() in (1, 2):
                interruptions.pop()()
            mover.play_any(".choices .bid:last-child" if mover is host else "#pass")
            assert mover.attribute("error") is None
        assert not interruptions
        assert len({tab[".score-sheet"].text_content() for tab in tabs}) == 1

        for tab in tabs:
            tab.skip_waiting()
            tab.tap("#next")
        for tab in tabs:
            expect(tab[".deal-name"]).to_have_text("Spiel 2 von 4", timeout=20_000)


def test_a_dropout_a_second_browser_and_a_latecomer_among_experts(new_tab, site):
    def arrive(name):
        tab = new_tab(reduced_motion="no-preference").open(link)
        tab["#join [name=name]"].fill(name)
        tab["#join button.primary"].click()
        return tab

    def row(statement, *values):
        with closing(sqlite3.connect(site.folder / "solitaire.sqlite3")) as database, database:
            return database.execute(f"{statement} WHERE token = ?", (*values, token)).fetchone()

    def play(tabs):
        while mover := _on_turn(tabs):
            table = formats.load(row("SELECT data FROM games_friendstable")[0])
            state = table.match.record.state
            view = table.match.rules.view(state, state.course.turn)
            played = [
                card for trick in (*view.course.tricks, view.course.trick) for card in trick.cards
            ]
            assert cards_named(mover.page.content().replace(token, "")) <= {*view.hand, *played}
            mover.play_any(".choices .bid:last-child, .choices:not(:has(.bid)) #pass")

    ada = new_tab(reduced_motion="no-preference").open("/solo/")
    ada["#friends [name=name]"].fill("Ada")
    ada["#friends button"].click()
    ada["#begin"].wait_for()
    link = ada.page.url
    token, ben = link.split("/")[-2], arrive("Ben")
    expect(ada['[name=seats][value="2"]']).to_be_checked()
    ada['[name=seats][value="4"]'].check()
    ada["#begin"].click()
    ada["#bid-D"].click()
    ben["#pass"].wait_for()

    ben.page.close()
    row(
        "UPDATE games_friendstable SET data = ?",
        aged(row("SELECT data FROM games_friendstable")[0], 50),
    )
    ada.page.reload()
    expect(ada["#overdue"]).to_contain_text("Ben ist nicht mehr am Tisch.")
    ada["#step-in"].click()

    ben = arrive("Ben")
    ben["#claim"].click()
    ada["#agree"].click()
    expect(ben["#while-away"]).to_contain_text("Ada hat den Computer")
    ben["#return"].click()

    cem = arrive("Cem")
    expect(cem["#prompt"]).to_contain_text("Ab dem nächsten Spiel")
    play([ada, ben])
    for tab in (ada, ben):
        tab["#next"].click()
    cem.skip_waiting()
    expect(cem["#hand .card"]).to_have_count(7, timeout=20_000)


def _on_turn(tabs):
    """Waits until one player's own browser has learnt that it is their turn."""
    for _ in range(300):
        boards = [tab.page.evaluate(_BOARD) for tab in tabs]
        for tab, board in zip(tabs, boards, strict=True):
            if "onTurn" in board:
                return tab
        if all(board["status"] == "over" for board in boards):
            return None
        tabs[0].page.wait_for_timeout(150)
    raise AssertionError("The table stood still.")
