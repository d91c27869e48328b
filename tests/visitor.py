"""Plays through the forms, as a browser would: with Django's test client or over real HTTP."""

from functools import cached_property

from bs4 import BeautifulSoup
from django.test import Client
from selectolax.lexbor import LexborHTMLParser

HTMX = {"HX-Request": "true"}


class Page:
    def __init__(self, response, address):
        self.response, self.address = response, address
        self.code = response.status_code
        self.html = response.content.decode()

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "html.parser")

    @cached_property
    def _tree(self):
        """For what every move asks: it is read many times faster than the soup."""
        return LexborHTMLParser(self.html)

    def _of_board(self, name):
        return self._tree.css_first("#board").attributes.get(name)

    @property
    def board(self):
        return self.soup.select_one("#board")

    @property
    def status(self):
        return self._of_board("data-status")

    @property
    def error(self):
        return self._of_board("data-error")

    @property
    def moves(self):
        return tuple(filter(None, self._of_board("data-moves").split(",")))

    @property
    def cards(self):
        return self.values("[data-card]", "data-card")

    @property
    def offered(self):
        """The moves that a trick table marks as open."""
        return self.values("#hand .playable, .choices [name=move]:not(#finish)", "value")

    def values(self, selector, attribute):
        return [one.attributes[attribute] or "" for one in self._tree.css(f":is({selector})")]

    def count(self, selector):
        return len(self._tree.css(selector))

    def text(self, selector="#prompt"):
        return " ".join(self._tree.css_first(selector).text().split())

    def form(self, name):
        hidden = f"form#{name} input[type=hidden]"
        fields = zip(self.values(hidden, "name"), self.values(hidden, "value"), strict=True)
        return self.values(f"form#{name}", "action")[0], dict(fields)


class Visitor:
    def __init__(self, client=None):
        self.client = client or Client(enforce_csrf_checks=True)
        self.page = None

    def get(self, address, headers=None):
        """Leaves the visitor's current page as it is."""
        return self._follow(self.client.get(address, headers=headers), address)

    def open(self, address):
        self.page = self.get(address)
        return self.page

    def submit(self, form, *, on=None, htmx=False, to=None, **fields):
        action, hidden = (on or self.page).form(form)
        headers = HTMX if htmx else None
        response = self.client.post(to or action, data=hidden | fields, headers=headers)
        self.page = self._follow(response, action)
        return self.page

    def press(self, *, on=None, htmx=True, **fields):
        return self.submit("play", on=on, htmx=htmx, **fields)

    def play(self, *moves, htmx=True):
        for move in moves:
            page = self.press(move=move, htmx=htmx)
            assert page.code == 200 and not page.error, f"{move}: {page.text('body, #board')}"
        return self.page

    def export(self):
        return self.get("/statistik/export/").response

    def simple_move(self):
        """Any open move at a trick table."""
        to_lay = self.page.values("#hand input", "value")
        return "-".join(to_lay[-2:]) if to_lay else self.page.offered[0]

    def finish_hand(self, htmx=True):
        while self.page.status == "playing":
            self.play(self.simple_move(), htmx=htmx)
        return self.page

    def _follow(self, response, address):
        if response.status_code in (301, 302, 303):
            return self.get(response.headers["Location"])
        return Page(response, address)
