"""gunicorn's threaded worker, which gives a thread only to a whole request, and to polls last."""

import re
import socket
import struct
import time
from contextlib import suppress
from typing import Any

from gunicorn.util import close_graceful
from gunicorn.workers.gthread import ThreadWorker

from solitaire_site.poll_queue import PollQueue

PATIENCE_SECONDS = 10
_SMALL_REQUEST = 32 * 1024
_LOOK_AGAIN_SECONDS = 0.005
_LENGTH = re.compile(rb"\r\ncontent-length: *([0-9]{1,9})\s", re.IGNORECASE)
_POLL = re.compile(rb"GET [^ ?]+\?since=")


def _arrived(connection: socket.socket) -> bytes | None:
    """None until it is whole. A larger request, or a closed connection, is left to a thread."""
    try:
        data = connection.recv(_SMALL_REQUEST, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    except BlockingIOError:
        return None
    except OSError:
        return b""
    head, end, body = data.partition(b"\r\n\r\n")
    if len(data) in (0, _SMALL_REQUEST) or b"\r\nexpect:" in head.lower():
        return data
    length = _LENGTH.search(head + end)
    return data if end and len(body) >= (int(length[1]) if length else 0) else None


class WebWorker(ThreadWorker):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._incomplete: dict[Any, float] = {}
        self._polls = PollQueue()

    def enqueue_req(self, conn: Any) -> None:
        if not conn.initialized:
            # For an upload that stops half way, and a client that never reads its answer.
            limit = struct.pack("ll", PATIENCE_SECONDS, 0)
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                conn.sock.setsockopt(socket.SOL_SOCKET, option, limit)
        if not self._hand_on(conn):
            self._incomplete[conn] = time.monotonic()

    def _hand_on(self, conn: Any) -> bool:
        is_buffered = conn.parser and conn.parser.unreader.buf.getvalue()
        request = b"" if is_buffered else _arrived(conn.sock)
        if request is None:
            return False
        if _POLL.match(request):
            self._polls.hold(conn, time.monotonic())
        else:
            self._polls.began(conn, time.monotonic())
            super().enqueue_req(conn)
        return True

    def handle(self, conn: Any) -> Any:
        """Waits for the client to hang up. gunicorn would do so in the loop that serves all."""
        stays_open = super().handle(conn)
        if not stays_open:
            with suppress(OSError):
                close_graceful(conn.sock.dup())
                conn.sock.shutdown(socket.SHUT_RD)
        return stays_open

    def finish_request(self, conn: Any, fs: Any) -> None:
        self._polls.ended(conn)
        super().finish_request(conn, fs)

    def wait_for_and_dispatch_events(self, timeout: float) -> None:
        if self._incomplete:
            # The rest of a request nearly always follows at once; few looks are spent on others.
            youngest = time.monotonic() - next(reversed(self._incomplete.values()))
            timeout = min(timeout, _LOOK_AGAIN_SECONDS + youngest / 20)
        timeout = max(0, min(timeout, self._polls.next_due - time.monotonic()))
        super().wait_for_and_dispatch_events(timeout)
        for conn, since in list(self._incomplete.items()):
            if self._hand_on(conn):
                del self._incomplete[conn]
            elif time.monotonic() - since > PATIENCE_SECONDS or not self.alive:
                del self._incomplete[conn]
                self.nr_conns -= 1
                conn.close()
        if poll := self._polls.release(time.monotonic()):
            super().enqueue_req(poll)

    def is_parent_alive(self) -> bool:
        """An orphan frees the port at once, and only then finishes its requests."""
        if super().is_parent_alive():
            return True
        self.set_accept_enabled(False)
        for listener in self.sockets:
            listener.close()
        return False
