"""`python -m http.server`, with a record of what it sends, and a switch."""

import contextlib
import threading
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from py_maths.apps.hosting.server import LOOPBACK


class StaticHost:
    def __init__(self, directory):
        self.directory = directory
        self.bodies = []
        """The path of each request that was answered with a file or an error page."""
        self.port = 0
        self._server = None

    @property
    def url(self):
        return f"http://{LOOPBACK}:{self.port}/"

    def start(self):
        """It comes back at the same address."""
        self._server = _Server((LOOPBACK, self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        with contextlib.suppress(ConnectionError):
            super().__init__(*arguments, directory=host.directory)

    def log_request(self, code, *_):
        if self.command == "GET" and code != HTTPStatus.NOT_MODIFIED:
            self.host.bodies.append(self.path)

    def log_error(self, *_):
        """`log_request` has noted it."""
