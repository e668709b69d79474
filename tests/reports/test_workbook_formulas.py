"""The workbook's formulas: their stored values, and what LibreOffice makes of them."""

import json
import re
from copy import deepcopy
from itertools import pairwise

import pytest

from py_maths import par_sheet
from py_maths.pricing.sheet import GLANCE
from py_maths.reports.workbook.book import par_workbook
from py_maths.reports.workbook.live import board
from tests.maths import random_boards
from tests.maths.random_games import random_game
from tests.maths.support import game_of, known
from tests.reports.workbooks import edited, recalculated, records_of, typed_in, values_of

CHANGES = (None, random_boards.both_ways, random_boards.variable_rows, random_boards.clusters)
FREE_SPINS = {
    "kind": "free_spins",
    "trigger": {"symbol": "C", "count": 2},
    "spins": {"1": 1, "3": 2},
    "multiplier": [{"factor": 2, "weight": 2}, {"factor": 3, "weight": 1}],
    "end_prize": [{"prize": 5, "weight": 1}],
}


def priced(file, **options):
    figures = par_sheet(game_of(file), brief=True, effort=GLANCE, **options)
    return figures, par_workbook(figures, json.dumps(file))


def cycle_in(sheets):
    return records_of(sheets["Cycle"], "Spins")[0]["Spins"]


def assert_agrees(sheets, figures):
    """Each row against the combinations that it stands for, and every combination in some row."""
    *rows, total = records_of(sheets["Combinations"], "Hits")
    for row in rows:
        least, _, most = str(row["Count"]).replace("+", "–999").partition("–")
        own = [
            each
            for each in figures["combinations"]
            if (" / ".join(each.get("symbols", [each["symbol"]])), each["mode"])
            == (row["Symbol"], row["Mode"])
            and int(least) <= each["count"] <= int(most or least)
        ]
        assert row["Return"] == pytest.approx(sum(each["rtp"] for each in own), rel=1e-11, abs=1e-15)
        assert row["Hits"] % 1 == 0
        assert row["Hits"] / cycle_in(sheets) == pytest.approx(
            sum(each["probability"] for each in own), rel=1e-11
        )
    assert total["Return"] == pytest.approx(figures["base"]["rtp"], rel=1e-11)


def live_rtp(sheets):
    return records_of(sheets["Summary"], "Live")[-1]["Live"]


def check_of(sheets):
    return next(below[0] for row, below in pairwise(sheets["Summary"]) if row[0] == "Check")


@pytest.mark.parametrize("seed", range(12))
def test_stored_values_are_the_priced_figures(seed):
    figures, data = priced(random_game(seed, ["pick"], CHANGES[seed % len(CHANGES)])[0])
    sheets = values_of(data)
    assert_agrees(sheets, figures)
    assert live_rtp(sheets) == pytest.approx(figures["rtp"], rel=1e-11)
    assert check_of(sheets) == "The formulas agree with the priced figures."


def with_awkward_names():
    names = {"A": "a", "B": "A", "C": "A*", "D": "007", "M": "7", "S": "=1+1", "W": "?"}
    text = json.dumps(random_game(1, ["pick"], random_boards.both_ways)[0])
    return json.loads(re.sub(r'"([A-Z])"', lambda name: json.dumps(names.get(name[1], name[1])), text))


def changed(file):
    """Another stop and another weight, and pays that put other runs first on a line."""
    file = deepcopy(file)
    file["reels"][1][0] = file["reels"][0][1]
    if "reel_weights" in file:
        file["reel_weights"][0][1] += 3
    for entry in file["pays"][::2]:
        entry["pay"][min(entry["pay"])] += 40
    return file


def test_libreoffice_works_out_our_figures_and_follows_edits(tmp_path):
    files = [
        with_awkward_names(),
        random_game(2, [], random_boards.variable_rows)[0] | {"bonuses": {"free": FREE_SPINS}},
    ]
    workbooks, expected = [], []
    for file in files:
        figures, data = priced(file)
        workbooks += [edited(data, {}), edited(data, typed_in(values_of(data), changed(file)))]
        expected += [figures, par_sheet(game_of(changed(file)), brief=True)]
    misspelt = edited(data, {("Base strips", "B6"): "wild"})
    *results, faulty = recalculated([*workbooks, misspelt], tmp_path)
    for number, (sheets, figures) in enumerate(zip(results, expected, strict=True)):
        assert_agrees(sheets, figures)
        assert live_rtp(sheets) == pytest.approx(figures["rtp"], rel=1e-11)
        assert ("has been edited" in check_of(sheets)) == bool(number % 2)
    assert check_of(faulty).startswith("A stop is no symbol")


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"retrigger": "none"},
        {"retrigger": {"1": 0, "3": 1}, "multiplier": 3},
        {"trigger": {"symbol": "Star", "reels": 3}},
        {"trigger": {"chance": 0.01}, "spins": 4},
    ],
)
def test_plain_free_spins_are_a_formula(keys):
    bonus = FREE_SPINS | {"trigger": {"symbol": "Star", "count": 2}} | keys
    figures, data = priced(known("coins/drawn_once") | {"bonuses": {"free": bonus}})
    row = records_of(values_of(data)["Summary"], "Live")[-2]
    assert row["Basis"].startswith("A formula")
    assert row["Live"] == pytest.approx(figures["bonuses"]["free"]["rtp"], rel=1e-11)


def test_the_cycle_includes_the_steps_and_the_json_keeps_its_own():
    figures, data = priced(known("mystery_shared"))
    assert cycle_in(values_of(data)) == figures["reels"]["cycle"] * 6 * 4 * 10


def test_fewer_lines_and_an_ante_have_their_own_formulas():
    file = known("coins/book")
    file["modes"] = {"ante": {"cost": 1.25, "reels": [strip[1:] for strip in file["reels"]]}}
    figures, data = priced(file, lines=2, mode="ante")
    assert_agrees(values_of(data), figures)
    assert live_rtp(values_of(data)) == pytest.approx(figures["rtp"], rel=1e-11)


def test_a_cascading_game_has_formulas_for_its_first_board():
    file = known("boards/line_cascade")
    sheets = values_of(priced(file)[1])
    flat = {key: value for key, value in file.items() if key not in ("cascade", "bonuses")}
    assert_agrees(sheets, par_sheet(game_of(flat), brief=True))
    assert "No formula can follow a cascade" in str(sheets["Summary"])


@pytest.mark.parametrize(
    ("mode", "why"), [("buy", "ties the reels together"), (None, "too many or too long")]
)
def test_values_say_why_they_are_no_formulas(mode, why, monkeypatch):
    monkeypatch.setattr(board, "_MOST_CELLS", 10)
    figures, data = priced(known("coins/capped_link"), mode=mode)
    sheets = values_of(data)
    rows = records_of(sheets["Combinations"], "Hits")
    assert [row["Return"] for row in rows] == [
        each["rtp"] for each in (*figures["combinations"], figures["base"])
    ]
    assert {row["No."] for row in rows} == {"value"}
    assert why in str(sheets["Summary"])
