"""`python -m tests.installed COMMAND` checks that an installed `solitaire` serves a table."""

import sys
from tempfile import TemporaryDirectory

from tests.server import Server

if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(folder, command=sys.argv[1:]) as server:
        visitor = server.visitor()
        page = visitor.open("/aces-up/spiel/1/")
        assert page.cards == ["JD", "2D", "9H", "JC"]
        assert "Rückgängig" in page.html
        files = page.values("link[rel=stylesheet]", "href") + page.values("script", "src")
        assert files and all(visitor.get(file).code == 200 for file in files)
        assert visitor.play("2D", "deal").moves == ("2D", "deal")
        assert visitor.get("/en/aces-up/rules/").code == 200
    print(f"{sys.argv[1]} serves a playable table.")
