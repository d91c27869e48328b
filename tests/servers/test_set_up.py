"""What docs/deployment.md tells an operator to do."""

import socket
import subprocess
import time

import pytest

from solitaire_site.preparation import MIGRATION_LOCK
from tests.server import ROOT, Server
from tests.servers.sites import SECRET_KEY, Site

DEAL = "/golf/spiel/27/"
BEHIND_A_PROXY = {"ALLOWED_HOSTS": "cards.example", "SOLITAIRE_TLS_PROXIES": "1"}


def run(folder, *arguments, **settings):
    server = Server(folder, **settings)
    command = [*server.command[: server.command.index("serve")], *arguments]
    return subprocess.run(command, env=server.environment, cwd=ROOT, capture_output=True, text=True)


def test_two_servers_prepare_an_empty_database_in_turn(tmp_path, postgres):
    waiting = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    with Site(tmp_path, postgres) as site:
        # Holding the lock lines both up, so that they would set off at the same moment.
        with site.connect() as gate:
            gate.execute(f"SELECT pg_advisory_lock({MIGRATION_LOCK})")
            servers = [site.launch(), site.launch()]
            deadline = time.monotonic() + 60
            while gate.execute(waiting).fetchone() != (2,):
                assert time.monotonic() < deadline
                time.sleep(0.05)
        for server in servers:
            server.wait_until_up()
        assert (
            site.sql("SELECT 1 FROM django_migrations GROUP BY app, name HAVING count(*) > 1") == []
        )


def test_the_generated_key_lasts_and_a_new_one_costs_no_round(tmp_path):
    def restart(**settings):
        server.kill()
        server.environment |= settings
        server.start()

    def keeps_its_cookie(visitor):
        """A key without a row is accepted only with the seal of a known secret."""
        key = visitor.client.cookies["kartentisch"]
        assert visitor.play("deal").moves == ("deal",)
        return visitor.client.cookies["kartentisch"] == key

    with Server(tmp_path, DJANGO_SETTINGS_MODULE="tests.servers.settings") as server:
        player, *onlookers = visitors = [server.visitor() for _ in range(4)]
        for visitor in visitors:
            visitor.open(DEAL)
        player.play("deal")
        key_file = tmp_path / "secret_key"
        assert key_file.stat().st_mode & 0o077 == 0
        restart()
        assert keeps_its_cookie(onlookers[0])
        restart(SECRET_KEY=SECRET_KEY, SECRET_KEY_FALLBACKS=key_file.read_text())
        assert keeps_its_cookie(onlookers[1])
        restart(SECRET_KEY_FALLBACKS="")
        assert not keeps_its_cookie(onlookers[2])
        assert player.play("deal").moves == ("deal", "deal")


def test_the_deployment_check_is_clean(tmp_path):
    done = run(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **BEHIND_A_PROXY)
    assert (done.returncode, done.stderr) == (0, "")


def test_hsts_covers_other_names_only_on_request(tmp_path):
    shown = run(tmp_path, "diffsettings", SOLITAIRE_HSTS="includesubdomains").stdout
    assert "SECURE_HSTS_INCLUDE_SUBDOMAINS = True" in shown and "HSTS_PRELOAD" not in shown
    assert "SOLITAIRE_HSTS can only list" in run(tmp_path, "check", SOLITAIRE_HSTS="yes").stderr


def test_behind_a_proxy_play_is_https_only(sqlite_site):
    server = sqlite_site.launch(**BEHIND_A_PROXY).wait_until_up()
    visitor = server.visitor()
    assert visitor.get("/").code == 400
    visitor.client.headers["Host"] = "cards.example"
    assert visitor.client.get(DEAL).headers["Location"] == f"https://cards.example{DEAL}"
    visitor.client.headers.update({"X-Forwarded-Proto": "https", "Origin": "https://cards.example"})
    headers = visitor.open(DEAL).response.headers
    cookies = headers.get_list("Set-Cookie")
    assert any(one.startswith("__Host-kartentisch=") for one in cookies)
    assert "SOLITAIRE_OPERATOR_ADDRESS, SOLITAIRE_OPERATOR_EMAIL" in server.log
    assert headers["Strict-Transport-Security"] == "max-age=31536000"
    assert all("Secure" in one for one in cookies)
    visitor.client.headers["Cookie"] = "; ".join(one.partition(";")[0] for one in cookies)
    assert visitor.play("deal").moves == ("deal",)
    visitor.client.headers["Origin"] = "https://other.example"
    assert visitor.press(move="deal").code == 403
    server.kill()


@pytest.mark.parametrize("scheme", ["postgres", "mysql"])
def test_a_database_that_cannot_be_used_gets_one_sentence(tmp_path, postgres, scheme):
    url = f"{scheme}://solitaire:wrong-password@127.0.0.1:{postgres.port}/postgres"
    done = run(tmp_path, *Server(tmp_path).command[3:], DATABASE_URL=url)
    assert done.returncode and len(done.stderr.splitlines()) == 1
    assert "wrong-password" not in done.stderr


def test_the_benchmarks_probes_are_not_served(sqlite_site):
    [visitor] = sqlite_site.tabs("/probe/bare/")
    assert visitor.page.code == 404


def test_the_log_names_refused_requests_but_no_secret(sqlite_site):
    server = sqlite_site.servers[0]
    [host] = sqlite_site.tabs("/solo/")
    link = host.submit("friends", name="Ada").address
    token, key = link.split("/")[2], host.client.cookies["kartentisch"]
    host.get(f"{link}nothing/")
    host.get(f"/en/table/{token}/review/9/")
    host.submit("start", csrfmiddlewaretoken="x" * 64)
    # gunicorn refuses this one itself, and quotes it.
    with socket.create_connection(("127.0.0.1", server.port)) as raw:
        raw.sendall(f"GET {link}\r\n\r\n".encode())
        assert b"400" in raw.recv(100)
    log = server.log
    assert "Not Found: /tisch/…/nothing/" in log and "Forbidden" in log and "Invalid request" in log
    assert not [secret for secret in (token, key, SECRET_KEY, "ip=127") if secret in log]
