"""Sends odd text to every address, in every field that the site reads, and prints the failures."""

import logging
import re
from pathlib import Path
from random import Random
from urllib.parse import quote, urlencode

import django

ODD = [
    *("\0", "a\0b", "", " ", "-1", "0", "9" * 5000, "1e9", "²", "٣", "\r\nX: y", "%", "%00", "|"),
    *("\u202e", "😀", "\udcff", "'\";--", "<b>", "{0}%(a)s", "../..", "//[", "deal,\0", "7S-\0"),
    *("7S-99999999999", "-", "0000-00-00", "9999-12-31", "İ"),
]
_ROOT = Path(__file__).parents[2]


def _names(files, pattern):
    texts = (file.read_text() for file in _ROOT.glob(files))
    return {name for text in texts for name in re.findall(pattern, text)}


# From the source, so that no new field is forgotten.
QUERY_FIELDS = sorted(
    _names("games/**/*.py", r'(?:GET|query)(?:\.get\(|\[|, )"(\w+)"') | {"day", "month", "pack"}
)
FORM_FIELDS = sorted(
    _names("templates/**/*.html", r'\s(?:name|field)="(\w+)"')
    | _names("games/**/*.py", r'(?:POST|form|data)(?:\.get\(|\[|, )"(\w+)"')
    | _names("games/**/*.py", r"\n    (\w+) = (?:Choice|Switch|forms\.)")
    | {"theme", "felt", "card_back", "pace", "marks"}
)
HEADERS = ["Referer", "Origin", "HX-Current-URL", "HX-Request", "X-Forwarded-For", "Content-Type"]
LINK_PARTS = [
    "deal",
    "pass",
    "bid-C",
    "7S",
    "4D",
    "3D",
    "6S-7H",
    "7S-3",
    "undo",
    "10h",
    "♠7",
    "-",
    "",
]
_FORM = "application/x-www-form-urlencoded"


def escaped(text):
    return quote(text, safe="", errors="surrogateescape")


def encoded(fields):
    return urlencode(fields, errors="surrogateescape")


class Prober:
    def __init__(self, dice):
        from django.test import Client

        from tests.visitor import Visitor

        self.dice, self.client = dice, Client(raise_request_exception=False)
        visitor = Visitor(self.client)
        visitor.open("/solo/")
        table = visitor.submit("friends", name="Ada").address
        self.forms = [visitor.submit("start", strength="casual").form("play")]
        visitor.open("/solo/")
        self.forms.append(visitor.submit("start", strength="casual").form("play"))
        self.forms.append(visitor.open("/golf/spiel/27/").form("play"))
        self.values = {
            "number": "27",
            "token": table.split("/")[2],
            "match_id": self.forms[1][1]["round"],
        }

    def routes(self):
        """Every address of the site, with a gap for each of its parts."""
        from games.urls import urlpatterns

        for pattern in urlpatterns:
            route = "/" + str(pattern.pattern)
            slug = "solo" if "<tricks:" in route else "golf"
            names = re.findall(r"<(?:\w+:)?(\w+)>", route)
            values = [(self.values | {"slug": slug}).get(name, "1") for name in names]
            yield re.sub(r"<.*?>", "{}", route), values

    def send(self, method, address, body="", headers=None):
        headers = {"HX-Request": "true"} | (headers or {})
        kind = headers.pop("Content-Type", _FORM)
        answer = self.client.generic(method, address, body, kind, headers=headers)
        if answer.status_code >= 500:
            cause = answer.exc_info and repr(answer.exc_info[1])[:200]
            print(
                answer.status_code, method, address[:200], body[:200], ascii(headers)[:200], cause
            )

    def some(self, count):
        """Always NUL, which PostgreSQL cannot store."""
        return ["\0", *self.dice.sample(ODD, count - 1)]

    def probe_addresses(self):
        for route, values in self.routes():
            address = route.format(*values)
            for at in range(len(values)):
                for text in self.some(3):
                    self.send("GET", route.format(*values[:at], escaped(text), *values[at + 1 :]))
            for field in QUERY_FIELDS if values or "tages" in route else ["code", "from"]:
                self.send("GET", f"{address}?{field}={escaped(self.dice.choice(self.some(2)))}")
            if "loeschen" not in address:
                for text in self.some(2):
                    fields = self.dice.sample(FORM_FIELDS, 8)
                    self.send("POST", address, encoded(dict.fromkeys(fields, text)))

    def probe_forms(self):
        pages = ("/solo/", "/golf/neu/", "/einstellungen/", "/golf/aufgabe/3/", "/golf/lektion/")
        others = [(address, {}) for address in pages]
        others += [("/geraete/", {"do": step}) for step in ("take", "confirm", "remove")]
        for action, hidden in [*self.forms, *others]:
            for field in FORM_FIELDS:
                text = self.dice.choice(self.some(2))
                self.send("POST", action, encoded(hidden | {field: text}))

    def probe_headers(self):
        for name in [*HEADERS, "Cookie"]:
            for text in self.some(4):
                raw = text.encode(errors="surrogateescape").decode("latin-1")
                value = f"kartentisch={raw * 40}; csrftoken={raw}" if name == "Cookie" else raw
                self.send(
                    "POST", self.dice.choice(["/nothing/", "/golf/spiel/0/"]), "a=1", {name: value}
                )
                self.send("GET", "/einstellungen/", headers={name: value})

    def probe_links(self):
        from games.boards.catalog import GAMES

        for _ in range(100):
            parts = self.dice.choices(LINK_PARTS * 3 + ODD[:3] + ODD[8:], k=self.dice.randint(1, 4))
            moves = escaped(self.dice.choice(", -").join(parts))
            page = self.dice.choice(["", "analyse/"])
            self.send("GET", f"/{self.dice.choice([*GAMES])}/spiel/27/{page}?moves={moves}")


if __name__ == "__main__":
    django.setup()
    logging.disable()
    from games.searches import pool

    def refuse(*arguments, **options):
        raise pool.NoSearch("warming-up")

    # This process has no search processes, and need not wait for them.
    pool.pool.run = refuse
    prober = Prober(Random(1))
    prober.probe_forms()
    prober.probe_addresses()
    prober.probe_headers()
    prober.probe_links()
