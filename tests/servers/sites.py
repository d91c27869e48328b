"""A database and the servers that share it."""

import sqlite3
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import mkdtemp

from tests.server import Server

SECRET_KEY = "shared-by-the-servers-of-one-site-" + "0123456789" * 2


class Site:
    def __init__(self, folder, postgres=None):
        self.folder, self.postgres, self.servers = folder, postgres, []
        self.file = folder / "solitaire.sqlite3"
        self.url = postgres.new_database() if postgres else f"sqlite:///{self.file}"
        self._running = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._running.close()

    def launch(self, *, searches=False, **settings):
        """Another server, with a data folder of its own as on another machine."""
        if not searches:
            settings["DJANGO_SETTINGS_MODULE"] = "tests.servers.settings"
        settings = {"DATABASE_URL": self.url, "SECRET_KEY": SECRET_KEY} | settings
        folder = Path(mkdtemp(dir=self.folder))
        server = Server(folder, **settings).launch()
        self._running.callback(server.kill)
        self.servers.append(server)
        return server

    def tabs(self, *addresses):
        """One browser, whose tabs are served by the first two servers in turn."""
        first = self.servers[0].visitor()
        jar = first.client.cookies.jar
        tabs = [first, *(self.servers[at % 2].visitor(jar) for at in range(1, len(addresses)))]
        for tab, address in zip(tabs, addresses, strict=True):
            tab.open(address)
        return tabs

    def connect(self):
        if self.postgres:
            import psycopg

            return closing(psycopg.connect(self.url, autocommit=True))
        return closing(sqlite3.connect(self.file, isolation_level=None))

    def sql(self, statement):
        with self.connect() as database:
            cursor = database.execute(statement)
            return cursor.fetchall() if cursor.description else None

    @contextmanager
    def locked(self):
        with self.connect() as database:
            database.execute("BEGIN" if self.postgres else "BEGIN EXCLUSIVE")
            if self.postgres:
                database.execute("LOCK TABLE django_session")
            yield
