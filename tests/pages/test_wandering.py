"""A player who wanders through two tabs on each of two paired devices loses nothing."""

from random import Random

import pytest

from games.boards.catalog import PATIENCE_GAMES
from games.engine.record import Record
from tests.pages.test_statistics import upload
from tests.players.test_devices import pair
from tests.visitor import Visitor

RULES = PATIENCE_GAMES["golf"].rules()
SPENT_STOCK = ",".join(["deal"] * 15)


@pytest.mark.parametrize("seed", range(2))
def test_every_unfinished_round_is_on_the_start_page_and_the_statistics_add_up(db, searches, seed):
    dice, phone, laptop = Random(seed), Visitor(), Visitor()
    pair(phone, laptop)
    tabs = [Visitor(device.client) for device in (phone, laptop) for _ in range(2)]
    history = {tab: [tab.open("/golf/").address] for tab in tabs}
    rounds, files = {}, []

    def deal_of(page):
        return int(page.form("play")[0].split("/")[-2])

    def move(tab):
        for _ in range(dice.choice([1, 3, 60])):
            record = Record(RULES, deal_of(tab.page), tab.page.moves)
            if record.status != "playing":
                return
            page = tab.press(move=RULES.legal_moves(record.state)[0])
            if not page.error:
                rounds[page.form("play")[1]["round"]] = Record(RULES, record.deal, page.moves)
                history[tab][-1] = page.values("#board", "data-address")[0]

    def go(tab, address):
        history[tab].append(tab.open(address).address)

    def review(tab):
        for link in tab.page.values("#review", "href"):
            back = tab.open(link).values(".short-rules .actions a", "href")[0]
            tab.submit("ask")
            go(tab, back)

    def take_a_file(tab):
        files.append(tab.export().content)
        upload(Visitor(tab.client), dice.choice(files))

    steps = [
        *[move] * 5,
        review,
        take_a_file,
        lambda tab: go(tab, dice.choice(["/golf/", "/golf/heute/", "/golf/spiel/4/"])),
        lambda tab: go(tab, f"/golf/spiel/{dice.choice([4, 66])}/?moves={SPENT_STOCK}"),
        lambda tab: go(tab, history[tab][-2:][0]),
    ]
    for _ in range(30):
        dice.choice(steps)(dice.choice(tabs))

    unfinished = sorted((one.deal, one.moves) for one in rounds.values() if one.status == "playing")
    played = {one.deal for one in rounds.values()}
    won = {one.deal for one in rounds.values() if one.status == "won"}
    assert played
    for device in (phone, laptop):
        pages = map(device.get, device.get("/").values("#running li a", "href"))
        assert sorted((deal_of(page), page.moves) for page in pages) == unfinished
        page = device.get("/statistik/")
        figures = [int(page.text(f"[data-figure={name}]")) for name in ("played", "won")]
        assert figures == [len(played), len(won)]
