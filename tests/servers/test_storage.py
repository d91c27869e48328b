"""Export, import and the clearing of expired data, on both databases."""

import time

from games.players.sessions.player import player_id
from tests.rounds import recorded
from tests.servers.overlap import at_once

LOST = recorded("golf", "lost")
LONG_AGO = "'2001-01-01 00:00:00'"


def export(visitor):
    return visitor.export().content


def upload(visitor, content):
    action, fields = visitor.open("/statistik/").form("import")
    return lambda: visitor.client.post(
        action, data=fields, files={"file": content}, follow_redirects=True
    )


def test_a_file_moves_between_the_databases_and_twice_at_once_adds_nothing(
    sqlite_site, postgres_site
):
    [player] = sqlite_site.tabs(LOST.address)
    player.play(*LOST.moves)
    player.open("/aces-up/spiel/1/")
    player.play("2D")
    content = export(player)
    for site in (postgres_site, sqlite_site):
        tabs = site.tabs("/statistik/", "/statistik/")
        answers = at_once(*(upload(tab, content) for tab in tabs))
        assert any("2 Ergebnisse" in answer.text for answer in answers)
        assert export(tabs[1]) == content
        assert tabs[0].open("/aces-up/").moves == ("2D",)


def test_deleting_leaves_no_row(site):
    [player] = site.tabs(LOST.address)
    player.play("deal")
    key = player.client.cookies["kartentisch"]
    assert rows_of(site, key) == 2
    player.open("/statistik/")
    player.submit("delete", sure="on")
    assert rows_of(site, key) == 0


def rows_of(site, key):
    sessions = site.sql(f"SELECT 1 FROM django_session WHERE session_key = '{key}'")
    return len(sessions + site.sql(f"SELECT 1 FROM games_result WHERE player = '{player_id(key)}'"))


def test_a_server_without_visitors_clears_what_has_expired_and_nothing_else(site):
    keys, tokens = [], []
    for _ in range(2):
        [player] = site.tabs(LOST.address)
        player.play("deal")
        player.open("/solo/")
        tokens.append(player.submit("friends", name="Ada").address.split("/")[2])
        keys.append(player.client.cookies["kartentisch"])
    site.sql(f"UPDATE django_session SET expire_date = {LONG_AGO} WHERE session_key = '{keys[0]}'")
    site.sql(f"UPDATE games_friendstable SET changed = {LONG_AGO} WHERE token = '{tokens[0]}'")
    site.sql(f"UPDATE games_requestcount SET expires = {LONG_AGO} WHERE key <> 'health'")
    site.servers[1].kill()
    site.servers[1].start()
    deadline = time.monotonic() + 30
    while site.sql(f"SELECT 1 FROM games_requestcount WHERE expires = {LONG_AGO}"):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert [rows_of(site, key) for key in keys] == [0, 2]
    left = {token for (token,) in site.sql("SELECT token FROM games_friendstable")}
    assert [token in left for token in tokens] == [False, True]
