"""Serves a directory for the length of a test or a benchmark."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from py_maths.apps.hosting.server import SiteServer


@contextmanager
def serving(directory: Path) -> Iterator[str]:
    with SiteServer(directory) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()
