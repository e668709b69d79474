"""Rounds a second on the game server, against its own empty endpoint."""

import json
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import Any

from build_scripts.processes import GameServer, find_postgresql, temporary_postgresql

CLIENTS = 4
SECONDS = 4


def ask(connection: HTTPConnection, path: str, body: object = None, token: str | None = None) -> bytes:
    headers = {"Content-Type": "application/json", "Idempotency-Key": uuid.uuid4().hex}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    payload = None if body is None else json.dumps(body).encode()
    connection.request("GET" if body is None else "POST", path, payload, headers)
    response = connection.getresponse()
    reply = response.read()
    if response.status >= 400:
        raise RuntimeError(f"{path} answered {response.status}: {reply!r}")
    return reply


def rate(port: int, path: str, body: dict[str, Any] | None = None, *, identified: bool = False) -> float:
    """Requests a second, from clients that each keep one connection open."""

    def client(_: int) -> float:
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            token = (
                json.loads(ask(connection, "/players", {"balance": 10**12}))["token"] if identified else None
            )
            count, started = 0, time.perf_counter()
            while (elapsed := time.perf_counter() - started) < SECONDS:
                ask(connection, path, body, token)
                count += 1
        return count / elapsed

    with ThreadPoolExecutor(CLIENTS) as pool:
        return sum(pool.map(client, range(CLIENTS)))


def measure(name: str, database: str) -> None:
    with GameServer(database) as server:
        empty = rate(server.port, "/health")
        print(f"{name}, {CLIENTS} clients: the empty endpoint answers {empty:.0f} requests a second")
        for label, identified in (("guests' rounds", False), ("stored rounds", True)):
            rounds = rate(server.port, "/rounds", {"game": "hold-and-win"}, identified=identified)
            print(f"  {label}: {rounds:.0f} a second; ratio {rounds / empty:.2f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as directory:
        measure("SQLite", f"sqlite:///{directory}/rgs.db")
    if programs := find_postgresql():
        with temporary_postgresql(programs) as cluster:
            measure("PostgreSQL", f"{cluster}/postgres")
    else:
        print("PostgreSQL is not installed.")
