import sqlite3
import subprocess
from contextlib import closing

import pytest
from sqlalchemy import text

from build_scripts.processes import PY_MATHS, GameServer
from build_scripts.project import ROOT
from py_maths import InputError
from py_maths.apps.rgs.database import open_database, schema_version
from tests.rgs.books import assert_balanced, connected

RELEASED = ROOT / "tests" / "released" / "database-1.sql"
RELEASED_TOKEN = "released-sample"


def test_a_database_of_the_first_release_still_serves(tmp_path, connect):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(RELEASED.read_text("utf-8"))
    with GameServer(f"sqlite:///{tmp_path}/old.db") as server:
        player = connect(server, token=RELEASED_TOKEN)
        old_rounds = assert_balanced(player)
        assert len(old_rounds) == 3
        assert all(player.get(f"/rounds/{each['id']}/verify").json()["verified"] for each in old_rounds)
        assert player.post("/rounds", json={}, headers={"Idempotency-Key": "1"}).json() == old_rounds[0]
        assert player.post("/rounds", json={}).json()["id"] == 4
        respun = player.post("/hold-and-win/respin", json={"reels": [[3, 1], [1, 1]]}).json()
        assert (respun["total_value"], respun["respins_left"]) == (500, 2)


def test_a_newer_schema_is_refused(new_database):
    database = new_database()
    open_database(database).dispose()
    with connected(database) as connection:
        connection.execute(schema_version.update().values(version=2))
    with pytest.raises(InputError, match="schema version 2"):
        open_database(database)


def test_another_programs_tables_are_left_alone(new_database):
    database = new_database()
    with connected(database) as connection:
        connection.execute(text("CREATE TABLE players (name TEXT)"))
    with pytest.raises(InputError, match="another program's table"):
        open_database(database)


@pytest.mark.parametrize(
    ("database", "message"),
    [
        ("nonsense", "sqlite:///FILE"),
        ("sqlite:///missing/rgs.db", "Cannot open"),
        ("sqlite:///notes.txt", "not a database"),
    ],
)
def test_an_unusable_database_is_one_message(tmp_path, database, message):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    command = [PY_MATHS, "rgs", "--port", "0", "--database", database]
    finished = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60, check=False)
    assert finished.returncode == 2
    assert message in finished.stderr
    assert "Traceback" not in finished.stderr
