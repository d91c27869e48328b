"""A line to the site on which pages arrive in pieces, with time to paint in between."""

import contextlib
import http.client
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

_PIECES = 30


class _Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_down:
            self.send_error(502)
            return
        with contextlib.closing(http.client.HTTPConnection(self.server.site)) as site:
            site.request("GET", self.path, headers={**self.headers, "Accept-Encoding": "identity"})
            answer = site.getresponse()
            body = answer.read()
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            if name.lower() != "transfer-encoding":
                self.send_header(name, value)
        self.end_headers()
        if not answer.getheader("Content-Type", "").startswith("text/html"):
            self.wfile.write(body)
            return
        size = len(body) // _PIECES + 1
        for start in range(0, len(body), size):
            self.wfile.write(body[start : start + size])
            time.sleep(self.server.seconds_a_piece)


class SlowLine(ThreadingHTTPServer):
    def __init__(self, site, seconds_a_piece=0.03):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.seconds_a_piece, self.is_down = seconds_a_piece, False
        self.site = urlsplit(site.url).netloc
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
