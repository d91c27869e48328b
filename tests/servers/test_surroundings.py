"""What the server must not assume: patient clients, a free port, a direct line to PostgreSQL."""

import os
import re
import shutil
import socket
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from games.benchmarks._rig.server import free_port
from solitaire_site import environment
from solitaire_site.checkpoints import PAUSE_SECONDS
from tests.needs import lacking
from tests.server import ROOT, Server
from tests.stored.test_samples import check_the_sample_rounds

DEAL = "/golf/spiel/27/"
WITHOUT_SEARCHES = {"DJANGO_SETTINGS_MODULE": "tests.servers.settings"}


def test_half_sent_requests_hold_no_thread_and_are_closed(sqlite_site):
    server = sqlite_site.servers[1]
    halves = [b"", b"GET / HTTP/1.1\r\nHost:", b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\nab"]
    with ExitStack() as stack:
        idlers = [socket.create_connection(("127.0.0.1", server.port), 30) for _ in range(42)]
        for idler, half in zip(map(stack.enter_context, idlers), halves * 14, strict=True):
            idler.sendall(half)
        visitor = server.visitor()
        visitor.open(DEAL)
        assert visitor.play("deal").moves == ("deal",)
        idlers[1].sendall(b" 127.0.0.1\r\n\r\n")
        assert b"200 OK" in idlers[1].recv(100)
        for idler in idlers[2:4]:
            with suppress(ConnectionResetError):
                assert idler.recv(100) == b""


def test_a_client_that_is_slow_to_hang_up_keeps_its_socket_from_nobody(sqlite_site):
    """Had each of them its two seconds in the worker's loop, the last would time out."""
    address = "127.0.0.1", sqlite_site.servers[1].port
    with ExitStack() as stack:
        for _ in range(10):
            client = stack.enter_context(socket.create_connection(address, 10))
            client.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        last = stack.enter_context(socket.create_connection(address, 10))
        last.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        while last.recv(1000):
            pass


def test_a_data_folder_of_the_release_opens_and_a_restart_after_a_kill_gets_the_port(tmp_path):
    """The rows are those of the release's samples, in the tables of its migrations."""
    server = Server(tmp_path, workers=2, **WITHOUT_SEARCHES)
    migrate = [*server.command[: server.command.index("serve")], "migrate"]
    for step in (["games", "0001"], ["sessions"]):
        subprocess.run(
            [*migrate, *step], env=server.environment, cwd=ROOT, check=True, capture_output=True
        )
    with closing(sqlite3.connect(tmp_path / "solitaire.sqlite3")) as database, database:
        database.execute("PRAGMA journal_mode=WAL")
        session = (ROOT / "tests/stored/session-1.json").read_text()
        database.execute(
            "INSERT INTO django_session VALUES (?, ?, '2100-01-01')", ("k" * 40, session)
        )
    (tmp_path / "solitaire.sqlite3").chmod(0o644)
    with server:
        player = server.visitor({"sessionid": "k" * 40})
        check_the_sample_rounds(player)
        killed = server.process
        killed.kill()
        server.launch()
        while server.log.count("Serving on") < 2:
            assert server.process.poll() is None, server.log
            time.sleep(0.05)
        with suppress(ProcessLookupError):
            os.killpg(killed.pid, 9)
        upgraded = server.wait_until_up().visitor(
            {"kartentisch": player.client.cookies["kartentisch"]}
        )
        assert upgraded.open("/golf/").moves == ("7S",)
    assert len(server.log.splitlines()) == 2
    open_to_others = [path for path in tmp_path.rglob("*") if path.stat().st_mode & 0o077]
    assert open_to_others == [tmp_path / "server.log"]


def test_a_checkpoint_never_meets_a_write(sqlite_site):
    file, marker = sqlite_site.file, "only-in-the-log"
    with closing(sqlite3.connect(file, 20, isolation_level=None)) as database:
        row = f"('{marker}', 0, '2000-01-01')"
        database.executescript(f"INSERT INTO games_requestcount VALUES {row}; BEGIN IMMEDIATE")
        time.sleep(PAUSE_SECONDS + 0.5)
        assert marker.encode() not in file.read_bytes()
        database.rollback()
        for _ in range(300):
            if marker.encode() in file.read_bytes():
                break
            time.sleep(0.1)
        else:
            pytest.fail("The log was never copied into the database.")


def test_sqlite_makes_no_checkpoint_of_its_own(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    config = environment.database(tmp_path)
    with closing(sqlite3.connect(config["NAME"])) as database:
        database.executescript(config["OPTIONS"]["init_command"])
        assert database.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)


@contextmanager
def pgbouncer(url):
    """In transaction mode, the strictest. Gives the DATABASE_URL that leads through it."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin") or lacking(
        "PgBouncer"
    )
    user, password, port = re.match(r"postgres://(\w+):(\w+)@[\d.]+:(\d+)", url).groups()
    own_port = free_port()
    with TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "users").write_text(f'"{user}" "{password}"\n')
        (folder / "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {own_port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = {folder}/users\npool_mode = transaction\n"
        )
        owner = "nobody" if os.geteuid() == 0 else None
        with subprocess.Popen([program, "-q", folder / "ini"], user=owner) as process:
            try:
                for _ in range(100):
                    with suppress(OSError), socket.create_connection(("127.0.0.1", own_port)):
                        break
                    time.sleep(0.05)
                yield url.replace(f":{port}/", f":{own_port}/")
            finally:
                process.kill()


def test_the_site_starts_plays_and_restarts_behind_a_pooler(tmp_path, postgres):
    with (
        pgbouncer(postgres.new_database()) as url,
        Server(tmp_path, DATABASE_URL=url, **WITHOUT_SEARCHES) as server,
    ):
        visitor = server.visitor()
        visitor.open(DEAL)
        visitor.play("deal")
        server.kill()
        server.start()
        assert visitor.play("deal").moves == ("deal", "deal")
        assert len(visitor.export().json()["results"]) == 1
