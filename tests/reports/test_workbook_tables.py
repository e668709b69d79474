"""The workbook holds the whole game, and every win."""

import json
from importlib.metadata import version
from importlib.resources import files

import pytest

from py_maths import par_sheet
from py_maths.apps.cli.reels import game_text_with
from py_maths.bonuses.registry import KINDS
from py_maths.bonuses.specification import specification_of
from py_maths.documents.parts import Document
from py_maths.documents.sheets import Sheet
from py_maths.documents.workbook import workbook_of
from py_maths.loading.text import game_text
from py_maths.pricing.sheet import GLANCE
from py_maths.reports.workbook import distribution
from py_maths.reports.workbook.book import par_workbook
from py_maths.reports.workbook.file_tables import FileTables
from py_maths.reports.workbook.keys import GAME_KEYS
from tests.maths.random_games import random_game, with_cap_and_modes
from tests.maths.support import game_of, known
from tests.reports.workbooks import rebuilt, records_of, values_of

FAMILIES = [
    *(f"coins/{name}" for name in ("angler", "book", "link", "persistent", "strike", "drawn_once")),
    *(f"boards/{name}" for name in ("both_ways", "variable_rows")),
    "mystery_per_tile",
    "hidden_scatters",
]


def sheets_of(file):
    return values_of(par_workbook(par_sheet(game_of(file), brief=True, effort=GLANCE / 16), json.dumps(file)))


def assert_rebuilds(file):
    sheets = sheets_of(file)
    facts = {row["Item"]: row["Detail"] for row in records_of(sheets["Summary"], "Item")}
    assert game_of(rebuilt(sheets)).hash == game_of(file).hash == facts["Maths hash"]
    assert (facts["Priced by"], facts["Game file format"]) == (f"py-maths {version('py-maths')}", "1")
    return sheets


@pytest.mark.parametrize("name", FAMILIES)
def test_a_game_is_rebuilt_from_the_tables_alone(name):
    assert_rebuilds(known(name))


@pytest.mark.parametrize("kind", KINDS)
def test_so_is_one_of_each_kind_of_bonus(kind):
    assert_rebuilds(random_game(0, [kind])[0])


@pytest.mark.parametrize("seed", range(3))
def test_so_is_one_with_a_cap_and_modes(seed):
    assert_rebuilds(with_cap_and_modes(seed, random_game(seed, ["pick"])[0])[0])


def test_bonuses_keep_their_order_when_only_the_last_has_strips():
    file = known("coins/link")
    *_, last = file["bonuses"].values()
    last["reels"] = [strip[::-1] for strip in file["reels"]]
    assert len(file["bonuses"]) > 1
    assert "Bonus 2 strips" in assert_rebuilds(file)


def test_strips_that_are_laid_out_from_counts_are_given_too():
    file = known("boards/anywhere")
    file["reel_counts"] = {name: [2] * len(file["reels"]) for name in file["symbols"]}
    del file["reels"]
    rows = records_of(assert_rebuilds(file)["Base strips"], "Stop")
    assert tuple(row["Reel 1"] for row in rows) == game_of(file).base.strips[0].symbols


@pytest.mark.parametrize(
    "name", ["=1+1", "007", "TRUE", "<r><t>x</t></r>", " a.b[0] ", 'x" and "y', "http://a", "Chance"]
)
def test_names_stay_text(name):
    text = json.dumps(known("coins/strike") | {"name": name}).replace('"Coin"', json.dumps(name))
    file = json.loads(text.replace('"hold"', json.dumps(f"B{name}")))
    file["symbols"][name]["values"] = [{"prize": 3, "weight": 0.1 + 0.2, "jackpot": name}]
    assert rebuilt(assert_rebuilds(file)) == file


def test_a_key_that_has_no_words_yet_is_still_set_out():
    part = {"pays": [], "later": {"on": True, "grid": [[1, 2], [3]], "rungs": [{"at": 2, "then": {}}]}}
    sheet = Sheet("Game", "Game")
    FileTables(sheet, GAME_KEYS).add_part((), part, "")
    assert rebuilt(values_of(workbook_of(Document("", "", "", [], []), [sheet]))) == part


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {})
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from keys_in(inner)


def test_every_key_of_the_game_file_has_words():
    """Whoever adds a key is sent here, to give it words and its place in the rules."""
    schema = json.loads(files("py_maths").joinpath("schemas/game.schema.json").read_text("utf-8"))
    for key in ("$schema", "theme", "target"):
        del schema["properties"][key]
    of_bonuses = {key for kind in KINDS for key in specification_of(kind).keys}
    with_sheets = {"pays", "mode", "pay", "reel_weights"}
    assert set(keys_in(schema)) == {*GAME_KEYS, *of_bonuses, *with_sheets}


def test_every_win_of_a_round_is_listed_and_goes_on_past_a_sheets_last_row(monkeypatch):
    file = known("coins/capped_strike")
    figures = par_sheet(game_of(file))
    wins = [[each["win"], each["probability"]] for each in figures["round"]["distribution"]]
    monkeypatch.setattr(distribution, "_MOST_ROWS", len(wins) - 3)
    sheets = values_of(par_workbook(figures, json.dumps(file)))
    listed = [row for tab in ("Round wins", "Round wins 2") for row in records_of(sheets[tab], "Win")]
    assert [[row["Win"], row["Chance"]] for row in listed] == wins


def test_the_rules_are_those_of_the_game_with_its_defaults_spelt_out():
    rules = str(sheets_of(known("coins/link"))["Rules"])
    for words in (
        "of equals the longer",
        "The counter starts at 3",
        "A free spin can start “hold”",
        "no cap",
    ):
        assert words in rules
    assert "cascade" not in rules


def test_an_estimated_game_says_so_and_is_whole():
    sheets = sheets_of(json.loads(game_text("tumble")))
    assert game_of(rebuilt(sheets)).hash == game_of(json.loads(game_text("tumble"))).hash
    assert "base.rtp" in str(sheets["Summary"])
    assert "Estimated from" in str(sheets["Round wins"][:5])


def test_the_strips_read_back_from_a_workbook_of_any_size(tmp_path):
    file = known("coins/link")
    figures = par_sheet(game_of(file))
    figures["round"]["distribution"] = [{"win": win, "probability": 1e-9} for win in range(26_000)]
    (tmp_path / "sheet.xlsx").write_bytes(par_workbook(figures, json.dumps(file)))
    other = json.dumps(file | {"reels": [strip[::-1] for strip in file["reels"]]})
    (tmp_path / "other.json").write_text(other)
    assert json.loads(game_text_with(str(tmp_path / "other.json"), tmp_path / "sheet.xlsx")) == file
