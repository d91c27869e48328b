"""Sends what a browser with htmx sends, at little cost to the machine that is being measured."""

import gzip
import re
import sys
from html import unescape
from http.client import HTTPConnection
from time import perf_counter
from urllib.parse import urlencode

from games.engine.record import AnyRecord

_HIDDEN = re.compile(
    r'<input type="hidden" name="(csrfmiddlewaretoken|round|revision)" value="(\w+)'
)


class Failed(Exception):
    """An error page or a refusal. A figure that included them would mean nothing."""


class Browser:
    def __init__(self, port: int, network: int = 0) -> None:
        """`network` picks a loopback address, which only Linux offers."""
        own = (f"127.1.{network // 250}.{network % 250 + 1}", 0)
        source = own if network and sys.platform == "linux" else None
        self._connection = HTTPConnection("127.0.0.1", port, timeout=120, source_address=source)
        self._cookies: dict[str, str] = {}
        self.page = self.address = self.renewed_news = ""
        self.seconds = 0.0
        """From sending the latest request to the last byte of its answer."""

    def open(self, address: str) -> None:
        self.page = self.fetch(address)

    def open_deal(self, record: AnyRecord) -> None:
        self.open(f"/{record.rules.slug}/spiel/{record.deal}/")

    def post(self, address: str, *, htmx: bool = True, **fields: str) -> None:
        """Adds the hidden fields of the page."""
        self.page = self.fetch(address, dict(_HIDDEN.findall(self.page)) | fields, htmx=htmx)

    def play(self, move: str) -> float:
        """Returns the seconds that the answer took."""
        self.post(self.find(r'<form [^>]*id="play"[^>]* action="([^"]+)'), move=move)
        return self.seconds

    def switch_off_automatic_moves(self) -> None:
        """They would cross a recorded line."""
        self.open("/einstellungen/")
        self.post("/einstellungen/", htmx=False, only="auto_home")

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.page)
        return unescape(found[1]) if found else ""

    def fetch(self, address: str, form: dict[str, str] | None = None, *, htmx: bool = False) -> str:
        headers = {"HX-Request": "true"} if htmx else {}
        if form:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        return self._request(address, headers, urlencode(form).encode() if form else None)

    def upload(self, address: str, content: bytes) -> None:
        token, boundary = dict(_HIDDEN.findall(self.page))["csrfmiddlewaretoken"], "b" * 40
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
        body = head.encode() + content + f"\r\n--{boundary}--\r\n".encode()
        headers = {
            "Content-Type": f"multipart/form-data; boundary={boundary}",
            "X-CSRFToken": token,
        }
        self.page = self._request(address, headers, body)

    def hang_up(self) -> None:
        """The next request connects anew."""
        self._connection.close()

    def _request(self, address: str, headers: dict[str, str], body: bytes | None) -> str:
        headers |= {"Accept-Encoding": "gzip", "Cookie": "; ".join(self._cookies.values())}
        started = perf_counter()
        self._connection.request("POST" if body else "GET", address, body, headers)
        response = self._connection.getresponse()
        content = response.read()
        self.seconds, self.address = perf_counter() - started, address
        if response.status != 204 or "X-News" in response.headers:
            self.renewed_news = response.headers.get("X-News", "")
        for cookie in response.headers.get_all("Set-Cookie", ()):
            self._cookies[cookie.partition("=")[0]] = cookie.partition(";")[0]
        if response.status == 303:
            return self.fetch(response.headers["Location"])
        if response.headers["Content-Encoding"]:
            content = gzip.decompress(content)
        text = content.decode(errors="ignore")
        refusal = re.search(r'data-error="([\w-]+)', text)
        if refusal or response.status not in (200, 204):
            raise Failed(refusal[1] if refusal else response.status)
        # So that patterns hold wherever a template breaks its lines.
        return " ".join(text.split())
