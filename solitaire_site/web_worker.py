"""gunicorn's threaded worker, which gives a request a thread only once all of it has come."""

import re
import socket
import struct
import time
from typing import Any

from gunicorn.workers.gthread import ThreadWorker

PATIENCE_SECONDS = 10
_SMALL_REQUEST = 32 * 1024
_LOOK_AGAIN_SECONDS = 0.005
_LENGTH = re.compile(rb"\r\ncontent-length: *([0-9]{1,9})\s", re.IGNORECASE)


def _has_arrived(connection: socket.socket) -> bool:
    """A larger request, or a closed connection, is left to a thread as well."""
    try:
        data = connection.recv(_SMALL_REQUEST, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    except BlockingIOError:
        return False
    except OSError:
        return True
    head, end, body = data.partition(b"\r\n\r\n")
    if len(data) in (0, _SMALL_REQUEST) or b"\r\nexpect:" in head.lower():
        return True
    length = _LENGTH.search(head + end)
    return bool(end) and len(body) >= (int(length[1]) if length else 0)


class WebWorker(ThreadWorker):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._incomplete: dict[Any, float] = {}

    def enqueue_req(self, conn: Any) -> None:
        if not conn.initialized:
            # For an upload that stops half way, and a client that never reads its answer.
            limit = struct.pack("ll", PATIENCE_SECONDS, 0)
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                conn.sock.setsockopt(socket.SOL_SOCKET, option, limit)
        is_buffered = conn.parser and conn.parser.unreader.buf.getvalue()
        if is_buffered or _has_arrived(conn.sock):
            super().enqueue_req(conn)
        else:
            self._incomplete[conn] = time.monotonic()

    def wait_for_and_dispatch_events(self, timeout: float) -> None:
        if self._incomplete:
            # The rest of a request nearly always follows at once; few looks are spent on others.
            youngest = time.monotonic() - next(reversed(self._incomplete.values()))
            timeout = min(timeout, _LOOK_AGAIN_SECONDS + youngest / 20)
        super().wait_for_and_dispatch_events(timeout)
        for conn, since in list(self._incomplete.items()):
            if _has_arrived(conn.sock):
                del self._incomplete[conn]
                super().enqueue_req(conn)
            elif time.monotonic() - since > PATIENCE_SECONDS or not self.alive:
                del self._incomplete[conn]
                self.nr_conns -= 1
                conn.close()

    def is_parent_alive(self) -> bool:
        """An orphan frees the port at once, and only then finishes its requests."""
        if super().is_parent_alive():
            return True
        self.set_accept_enabled(False)
        for listener in self.sockets:
            listener.close()
        return False
