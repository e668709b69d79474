"""Real server processes for the tests and the benchmark: `py-maths`, and a throwaway PostgreSQL."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

PY_MATHS = Path(sys.executable).with_name("py-maths")


class Serving:
    """A command that serves until it is killed, and prints its URL first."""

    def __init__(self, *command: str | Path, cwd: Path | None = None) -> None:
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=cwd)
        first_line = self._process.stdout.readline() if self._process.stdout else ""
        address = re.search(r"http://127\.0\.0\.1:(\d+)", first_line)
        if address is None:
            self.kill()
            raise RuntimeError(f"{command} printed no address: {first_line!r}")
        self.url, self.port = address[0], int(address[1])

    def kill(self) -> None:
        """As `kill -9`: the process gets no chance to tidy up."""
        self._process.kill()
        self._process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._process.returncode is None:
            self.kill()


class GameServer(Serving):
    def __init__(self, database: str, *options: str | Path, port: int = 0) -> None:
        super().__init__(PY_MATHS, "rgs", "--port", str(port), "--database", database, *options)


def find_postgresql() -> Path | None:
    """The directory of PostgreSQL's programs. Debian keeps them off the PATH."""
    found = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None) or shutil.which("initdb")
    return Path(found).parent if found else None


@contextmanager
def temporary_postgresql(programs: Path) -> Iterator[str]:
    """Starts a new cluster on loopback, and gives its URL without a database's name."""
    user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL will not run as root.
    with tempfile.TemporaryDirectory() as directory:

        def control(program: str, *arguments: str) -> None:
            command = [str(programs / program), "--pgdata", f"{directory}/data", *arguments]
            subprocess.run(command, check=True, user=user, cwd=directory, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(directory, user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        control("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")
        control("pg_ctl", "start", "--log=log", "-o", f"-h 127.0.0.1 -p {port} -k {directory}")
        try:
            yield f"postgresql://postgres@127.0.0.1:{port}"
        finally:
            control("pg_ctl", "stop", "--mode=immediate")
