"""A PostgreSQL server that lives in a temporary folder and listens on loopback."""

import os
import secrets
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from games.benchmarks._rig.server import free_port

_USER = "solitaire"


def _programs() -> Path | None:
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).resolve().parent if found else None


def missing() -> str:
    """What would have to be installed first, if anything."""
    if _programs() is None:
        return "PostgreSQL's initdb"
    return "" if find_spec("psycopg") else "the package psycopg"


class Postgres:
    def __init__(self) -> None:
        self.port, self.password = free_port(), secrets.token_hex(12)
        # PostgreSQL refuses to run as root.
        self._owner = "nobody" if os.geteuid() == 0 else None

    def __enter__(self) -> Self:
        self._folder = Path(mkdtemp(prefix="solitaire-postgres-"))
        if self._owner:
            shutil.chown(self._folder, self._owner)
        (self._folder / "password").write_text(self.password)
        (self._folder / "password").chmod(0o644)
        access = ("--username", _USER, "--pwfile", "password", "--auth", "scram-sha-256")
        self.run("initdb", *access, "--encoding", "UTF8", "--no-locale", "--no-sync", "data")
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -k ''"
        self.run("pg_ctl", "start", "--pgdata", "data", "--log", "log", "--options", options)

    def crash(self) -> None:
        """Stops without a checkpoint, so the next start has to recover."""
        self.run("pg_ctl", "stop", "--pgdata", "data", "--mode", "immediate")

    def new_database(self) -> str:
        """Its DATABASE_URL."""
        server = f"postgres://{_USER}:{self.password}@127.0.0.1:{self.port}"
        name = f"site_{secrets.token_hex(4)}"
        self.run("createdb", "--maintenance-db", f"{server}/postgres", name)
        return f"{server}/{name}"

    def run(self, program: str, *arguments: str) -> None:
        command = [f"{_programs()}/{program}", *arguments]
        done = subprocess.run(
            command, cwd=self._folder, user=self._owner, capture_output=True, text=True
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stderr}")
