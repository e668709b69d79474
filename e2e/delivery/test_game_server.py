"""`py-maths play --rgs`: the same page, against a real game server."""

import json
import sqlite3
from contextlib import closing

import pytest

from build_scripts.processes import PY_MATHS, GameServer, Serving
from e2e.slot_page import SlotPage


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("rgs") / "rgs.db"


@pytest.fixture(scope="module")
def site(database):
    with (
        GameServer(f"sqlite:///{database}") as server,
        Serving(PY_MATHS, "play", "--port", "0", "--no-open", "--rgs", server.url) as site,
    ):
        yield site


@pytest.fixture
def slot(page, site):
    return SlotPage(page, f"{site.url}/")


def newest_account(database):
    """The balance and the records that the server holds for its latest player."""
    with closing(sqlite3.connect(database)) as connection:
        player, balance = connection.execute("SELECT id, balance FROM players ORDER BY id DESC").fetchone()
        rows = connection.execute("SELECT record FROM rounds WHERE player_id = ? ORDER BY number", (player,))
        return balance, [json.loads(record) for (record,) in rows]


def lose_reply(route):
    route.fetch()
    route.abort()


def test_the_server_keeps_a_players_rounds_and_balance_and_charges_once_for_a_lost_reply(slot, database):
    slot.open(player="ada", balance=5000, speed="instant")
    slot.page.route("**/rounds", lose_reply, times=2)
    records = [slot.spin() for _ in range(5)]
    balance = 5000 + sum(record["win"] - record["bet"] for record in records)
    slot.spin(scenario="bonus")
    assert newest_account(database) == (balance, records)
    assert slot.state()["balance"] == balance

    slot.open(player="ada", speed="instant")
    records.append(slot.spin())
    assert newest_account(database) == (slot.state()["balance"], records)


def test_a_guest_plays_the_servers_rounds(slot):
    slot.open(balance=5000, speed="instant")
    with slot.page.expect_response(lambda reply: reply.request.method == "POST") as reply:
        record = slot.spin()
    assert reply.value.json()["record"] == record
    assert slot.state()["balance"] == 5000 - record["bet"] + record["win"]
