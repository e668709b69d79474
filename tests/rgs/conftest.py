"""Real server processes, on SQLite and on a real PostgreSQL."""

import uuid

import httpx
import psycopg
import pytest

from build_scripts.processes import GameServer, find_postgresql, temporary_postgresql
from tests.installed import require

BACKENDS = ["sqlite", "postgresql"]


@pytest.fixture(scope="session")
def cluster():
    with temporary_postgresql(require(find_postgresql(), "PostgreSQL")) as url:
        yield url


@pytest.fixture(scope="session", params=BACKENDS)
def new_database(request, tmp_path_factory):
    """Makes an empty database, and gives its URL."""

    if request.param == "sqlite":
        return lambda: f"sqlite:///{tmp_path_factory.mktemp('rgs')}/rgs.db"
    cluster = request.getfixturevalue("cluster")

    def make():
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(f"{cluster}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{cluster}/{name}"

    return make


@pytest.fixture(scope="session")
def database(new_database):
    return new_database()


@pytest.fixture(scope="session")
def server(database):
    with GameServer(database) as server:
        yield server


@pytest.fixture
def connect():
    """Makes a client of a server: a guest, a new player with this balance, or the holder of this token."""
    clients = []

    def make(server, *, balance=None, token=None):
        # Plain HTTP needs no certificates, which are slow to load.
        client = httpx.Client(base_url=server.url, timeout=60, trust_env=False, verify=False)
        clients.append(client)
        if balance is not None:
            token = client.post("/players", json={"balance": balance}).json()["token"]
        if token is not None:
            client.headers["Authorization"] = f"Bearer {token}"
        client.token = token
        return client

    yield make
    for client in clients:
        client.close()


@pytest.fixture
def guest(server, connect):
    return connect(server)


@pytest.fixture
def player(server, connect):
    return connect(server, balance=1_000_000)
