"""Whatever fails, the player gets a clear page and keeps every move that the table has shown."""

import resource
import sys
from contextlib import suppress
from threading import Event

import httpx
import psutil
import pytest

from tests.rounds import recorded
from tests.servers.overlap import at_once, press

WON = recorded("pyramid")


def is_told_that_nothing_is_lost(page):
    return (
        page.code == 503 and "Datenbank" in page.text("#cause") and "ist gespeichert" in page.html
    )


def midway(site):
    """A player on the second server, three moves into the round."""
    _, player = site.tabs("/", WON.address)
    player.play(*WON.moves[:3])
    return player


def goes_on(player, page):
    """The post that failed is sent again, as the page's script does."""
    answer = player.press(on=page, move=WON.moves[3])
    return (answer.error, answer.moves) == (None, WON.moves[:4])


def test_killing_the_server_in_mid_play_loses_no_acknowledged_move(site):
    server, under_way = site.servers[1], Event()
    players = [server.visitor() for _ in range(3)]

    def play(player):
        player.open(WON.address)
        with suppress(httpx.TransportError):
            for at, move in enumerate(WON.moves):
                player.play(move)
                if at == 5:
                    under_way.set()

    def kill():
        assert under_way.wait(30)
        server.kill()

    at_once(kill, *(lambda player=player: play(player) for player in players))
    server.start()
    for player in players:
        shown = len(player.page.moves)
        # The move that got no answer may have been stored; sent again, it counts once.
        page = player.press(move=WON.moves[shown])
        assert page.error in (None, "duplicate")
        assert page.moves == WON.moves[: shown + 1]


def test_a_locked_database_gives_a_clear_page(sqlite_site, postgres_site):
    """Both in one test, so that the time-out is waited for only once."""
    players = [midway(site) for site in (sqlite_site, postgres_site)]
    pages = [player.page for player in players]
    with sqlite_site.locked(), postgres_site.locked():
        answers = at_once(*(press(player, move=WON.moves[3]) for player in players))
    assert all(map(is_told_that_nothing_is_lost, answers))
    assert all(map(goes_on, players, pages))
    assert "database is locked" in sqlite_site.servers[1].log
    assert "lock timeout" in postgres_site.servers[1].log


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
def test_a_full_disk_gives_a_clear_page_and_reading_goes_on(sqlite_site):
    player = midway(sqlite_site)
    page = player.page
    [worker] = psutil.Process(sqlite_site.servers[1].process.pid).children()
    limits = worker.rlimit(resource.RLIMIT_FSIZE)
    worker.rlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        assert is_told_that_nothing_is_lost(player.press(move=WON.moves[3]))
        assert player.get(WON.address).moves == WON.moves[:3]
        assert player.get("/healthz").code == 503
    finally:
        worker.rlimit(resource.RLIMIT_FSIZE, limits)
    assert goes_on(player, page)
    assert player.get("/healthz").code == 200
    assert sqlite_site.sql("PRAGMA integrity_check") == [("ok",)]


def test_a_poll_does_not_notice_that_its_connection_was_cut(postgres_site):
    [host] = postgres_site.tabs("/solo/")
    news = host.submit("friends", name="Ada").board["data-news"]
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    assert postgres_site.sql(f"SELECT pg_terminate_backend(pid) {others}")
    assert {host.get(news, {"HX-Request": "true"}).code for _ in range(5)} == {204}


def test_play_goes_on_after_postgresql_has_crashed(postgres_site):
    postgres, player = postgres_site.postgres, midway(postgres_site)
    page = player.page
    postgres.crash()
    try:
        assert is_told_that_nothing_is_lost(player.press(move=WON.moves[3]))
        assert player.get("/healthz").code == 503
        assert player.get("/golf/regeln/").code == 200
        assert player.get("/tisch/abc/?since=1&due=9999999999", {"HX-Request": "true"}).code == 503
    finally:
        postgres.start()
    assert goes_on(player, page)
    assert player.get("/healthz").code == 200
    log = postgres_site.servers[1].log
    assert "Connection refused" in log
    assert postgres.password not in log and player.client.cookies["kartentisch"] not in log
