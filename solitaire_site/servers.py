"""The production servers: gunicorn, and waitress on Windows, where gunicorn does not run."""

import gc
import logging
import sys
from collections.abc import Callable
from typing import Any

from django.core.servers.basehttp import get_internal_wsgi_application

from solitaire_site.logs import DiscreetFormatter

THREADS = 12
WAITRESS_OPTIONS: dict[str, Any] = {
    "threads": THREADS,
    "clear_untrusted_proxy_headers": False,
    # Python's select() takes 512 sockets on Windows. A browser opens up to six, and keeps them.
    "connection_limit": 480,
    "channel_timeout": 15,
    "cleanup_interval": 5,
}


def run_server(address: str, workers: int, in_each_worker: Callable[[], None]) -> None:
    application = get_internal_wsgi_application()
    # What is loaded by now stays for good; searching it for garbage would stall a request.
    gc.freeze()
    if sys.platform == "win32":
        import waitress

        in_each_worker()
        waitress.serve(application, listen=address, **WAITRESS_OPTIONS)
        return

    from gunicorn.app.base import BaseApplication

    options = {
        "bind": address,
        "workers": workers,
        "worker_class": "solitaire_site.web_worker.WebWorker",
        "threads": THREADS,
        # Linux then deals connections out evenly; else one worker tends to take nearly all.
        "reuse_port": sys.platform == "linux" and workers > 1,
        "loglevel": "warning",
        "graceful_timeout": 5,
        # Longer than a proxy or a browser keeps a connection, so none is closed under a request.
        "keepalive": 130,
        # The most that gunicorn allows: a link may carry a whole round.
        "limit_request_line": 8190,
        "control_socket_disable": True,
        "on_starting": lambda arbiter: _log_discreetly(),
        "post_worker_init": lambda worker: in_each_worker(),
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return application

    Server().run()


def _log_discreetly() -> None:
    """gunicorn has a log of its own, which quotes the requests that it refuses."""
    for handler in logging.getLogger("gunicorn.error").handlers:
        handler.setFormatter(DiscreetFormatter())
