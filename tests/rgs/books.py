"""Reading a server's books: through its API, and straight from its database."""

from contextlib import contextmanager

from sqlalchemy import create_engine

from py_maths.apps.rgs.database import tables


def whole_history(player):
    """Every stored round, oldest first."""
    rounds, query = [], {"limit": 100}
    while True:
        page = player.get("/rounds", params=query).json()
        rounds += page["rounds"]
        if page["next_before"] is None:
            return rounds[::-1]
        query["before"] = page["next_before"]


def assert_balanced(player):
    """The balance is the opening balance less stakes plus wins, after every round. Gives the rounds."""
    account, rounds = player.get("/players/me").json(), whole_history(player)
    balance = account["opening_balance"]
    for stored in rounds:
        balance += stored["record"]["win"] - stored["record"].get("stake", stored["record"]["bet"])
        assert stored["balance"] == balance
    assert account["balance"] == balance
    assert [stored["id"] for stored in rounds] == list(range(1, account["rounds"] + 1))
    return rounds


@contextmanager
def connected(database):
    engine = create_engine(database.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def everything_stored(database):
    with connected(database) as connection:
        return {
            name: sorted(map(repr, connection.execute(table.select())))
            for name, table in tables.tables.items()
        }
