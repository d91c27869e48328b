"""The search processes of a real server."""

import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import psutil
import pytest

from tests.servers.overlap import press

DEAL = "/golf/spiel/27/"


@pytest.fixture
def server(sqlite_site):
    return sqlite_site.servers[0].wait_until_warm()


def web_process(server):
    [process] = psutil.Process(server.process.pid).children()
    return process


def at_the_table(server):
    visitor = server.visitor()
    visitor.open(DEAL)
    return visitor


def test_only_search_processes_load_numba_and_numpy(server):
    def libraries(process):
        parts = {part for mapped in process.memory_maps() for part in Path(mapped.path).parts}
        return parts & {"numba", "numpy", "llvmlite"}

    visitor = at_the_table(server)
    for question in ("hint", "winnable", "solution"):
        assert not visitor.press(ask=question).error
    visitor.open("/solo/")
    visitor.submit("start", strength="expert")
    assert not visitor.press(ask="hint").error
    pages = ("/", "/vergleich/", "/golf/strategie/", "/solo/strategie/", "/pyramid/regeln/")
    for address in (*pages, "/statistik/", f"{DEAL}bild.png"):
        assert visitor.client.get(address).status_code == 200
    review = f"{DEAL}analyse/?moves=4D,3D,deal"
    token = {"csrfmiddlewaretoken": visitor.client.cookies["csrftoken"]}
    assert visitor.client.post(review, data=token).status_code == 303
    web = web_process(server)
    assert libraries(web) == set()
    assert any("numba" in libraries(search) for search in web.children())


def test_a_busy_pool_refuses_in_words_while_moves_go_on(server):
    askers, mover = [at_the_table(server) for _ in range(8)], at_the_table(server)
    searches = web_process(server).children()
    with ThreadPoolExecutor(len(askers)) as threads:
        for search in searches:
            search.suspend()
        try:
            asked = [threads.submit(press(asker, ask="winnable")) for asker in askers]
            refused = next(as_completed(asked)).result()
            assert mover.play("deal", "deal").moves == ("deal", "deal")
            assert not all(question.done() for question in asked)
        finally:
            for search in searches:
                search.resume()
    assert refused.error == "busy" and "zu viel zu tun" in refused.text()
    assert {question.result().error for question in asked} == {"busy", None}


def test_a_killed_search_process_is_replaced(server):
    visitor, killed = at_the_table(server), web_process(server).children()
    for search in killed:
        search.kill()
    assert visitor.play("deal", "undo").moves == ()
    deadline = time.monotonic() + 120
    while (page := visitor.press(ask="winnable")).error and time.monotonic() < deadline:
        assert page.error in ("busy", "search-failed")
    assert page.text().startswith("Ja")
    assert set(web_process(server).children()) - set(killed)
    assert "starting another" in server.log
