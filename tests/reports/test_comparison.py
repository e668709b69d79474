"""Games side by side."""

import json
from io import BytesIO

import pytest
from openpyxl import load_workbook

from py_maths import par_sheet, parse_game
from py_maths.documents.files import as_file
from py_maths.documents.parts import cell_text
from py_maths.reports.comparison import comparison_document, files_section, told_apart

BELLS = {
    "format": 1,
    "name": "Bells",
    "rows": 1,
    "symbols": {"Bell": {}, "Plum": {}},
    "reels": [["Bell", "Plum"]] * 3,
    "paylines": [[0, 0, 0]],
    "pays": [{"symbol": "Bell", "mode": "line", "pay": {"3": 4}}],
}
RICHER = BELLS | {"pays": [{"symbol": "Bell", "mode": "line", "pay": {"3": 6}}]}


def pick(chance, prize=10):
    return {"kind": "pick", "trigger": {"chance": chance}, "prizes": [prize, prize], "picks": 1}


def sheet_of(game, **options):
    return par_sheet(parse_game(json.dumps(game)), **{"brief": True} | options)


def document_of(*games, sheets=None, headings="ABC"):
    sheets = sheets or list(map(sheet_of, games))
    return comparison_document(headings[: len(games)], sheets, list(map(json.dumps, games)))


def rows_of(*sections):
    return {
        table.title: [list(map(cell_text, row)) for row in table.rows]
        for each in sections
        for table in each.tables
    }


def differences(*games):
    return rows_of(files_section("ABC"[: len(games)], list(map(json.dumps, games))))


def test_each_game_has_a_column_and_its_difference_from_the_first():
    rows = rows_of(*document_of(BELLS, RICHER, BELLS | {"max_win": 2}).sections)["At a glance"]
    assert rows[0] == ["RTP", "50.0000%", "75.0000%", "+25.0000 pt", "25.0000%", "-25.0000 pt"]
    assert rows[1] == ["Sigma", "1.3229", "1.9843", "+0.6614", "0.6614", "-0.6614"]
    assert rows[3] == ["Hit rate of a paid spin", "12.5000%", "12.5000%", "same", "12.5000%", "same"]
    assert rows[4:6] == [
        ["Max win", "no cap", "no cap", "same", "2×", ""],
        ["Odds of the max win", "–", "–", "", "1 in 8", ""],
    ]


def test_bonuses_are_matched_by_kind_and_by_name_only_where_a_game_has_two():
    one, renamed = BELLS | {"bonuses": {"a": pick(0.01)}}, BELLS | {"bonuses": {"b": pick(0.02, 5)}}
    rows = rows_of(*document_of(one, renamed).sections[:-1])["Bonuses"]
    assert [row[1:] for row in rows] == [
        ["1 in 100", "1 in 50", "2.00× as often"],
        ["10.00×", "5.00×", "-5.00×"],
    ]
    two = BELLS | {"bonuses": {"a": pick(0.01), "b": pick(0.02)}}
    rows = rows_of(*document_of(one, two).sections[:-1])["Bonuses"]
    assert [row[1:] for row in rows[::2]] == [["1 in 100", "1 in 100", "same"], ["–", "1 in 50", ""]]


def test_modes_and_jackpots_are_compared(game):
    bought = game | {"modes": {"buy": {"cost": 40, "bonus": "hold"}}}
    sheets = [sheet_of(game), sheet_of(bought)]
    rows = rows_of(*document_of(game, bought, sheets=sheets).sections)
    assert rows["Other modes"][1] == ["buy: RTP", "–", f"{sheets[1]['modes']['buy']['rtp']:.4%}", ""]
    assert ["Grand: prize", "1,000×", "1,000×", "same"] in rows["Jackpots"]


def test_an_estimate_is_marked_and_has_its_interval():
    estimated = sheet_of(RICHER) | {"estimated": {"rtp": [0.74, 0.76]}}
    rows = rows_of(*document_of(BELLS, RICHER, sheets=[sheet_of(BELLS), estimated]).sections)["At a glance"]
    assert rows[:2] == [
        ["RTP", "50.0000%", "≈ 75.00%", "≈ +25.00 pt"],
        ["  95% interval", "", "74.00% to 76.00%", ""],
    ]


def test_the_workbook_has_numbers_and_the_page_and_it_keep_names_as_text():
    document = document_of(BELLS, RICHER, headings=["=A1", "<b>"])
    cells = [list(row) for row in load_workbook(BytesIO(as_file(document, ".xlsx")))["Summary"].iter_rows()]
    assert [[cell.value for cell in row[:4]] for row in cells if row[0].value == "RTP"] == [
        ["RTP", 0.5, 0.75, 25]
    ]
    assert {cell.data_type for row in cells for cell in row if cell.value == "=A1"} == {"s"}
    assert b"<b>" not in as_file(document, ".html")


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, {"Nothing": [["Every setting", "the same", "the same"]]}),
        (RICHER, {"Pays": [["Bell, line pay, for 3", "4", "6"]]}),
        (
            {"reels": [["Bell", "Plum"], ["Bell", "Bell", "Plum"], ["Bell", "Plum"]]},
            {
                "Base strips": [
                    ["stops by reel", "2, 2, 2", "2, 3, 2"],
                    ["count of Bell by reel", "1, 1, 1", "1, 2, 1"],
                ]
            },
        ),
        (
            {"paylines": [[0, 0, 0], [1, 0, 1]], "rows": 2},
            {
                "Board and rules": [
                    ["rows", "1", "2"],
                    ["paylines, number", "1", "2"],
                    ["paylines, rows of line 2", "–", "2, 1, 2"],
                ]
            },
        ),
        ({"max_win": 2500}, {"Board and rules": [["max win", "–", "2,500"]]}),
        ({"name": "Other"}, {"Name and theme": [["name", "Bells", "Other"]]}),
    ],
)
def test_what_differs_in_the_files_is_said_in_plain_words(change, expected):
    assert differences(BELLS, BELLS | change) == expected


def test_strips_are_compared_as_they_are_laid_out():
    counted = {key: value for key, value in BELLS.items() if key != "reels"}
    counted["reel_counts"] = {"Bell": [1, 1, 1], "Plum": [1, 1, 1]}
    laid = [list(strip.symbols) for strip in parse_game(json.dumps(counted)).base.strips]
    assert list(differences(counted, BELLS | {"reels": laid})) == ["Nothing"]
    reordered = differences(counted, BELLS | {"reels": [laid[0][::-1], *laid[1:]]})
    assert [row[0] for row in reordered["Base strips"]] == ["order of the stops"]


def test_a_prize_put_into_a_table_is_one_difference_and_so_is_the_order_of_bonuses():
    def with_values(*prizes):
        values = [{"prize": prize, "weight": 3} for prize in prizes]
        return BELLS | {"symbols": {"Bell": {}, "Plum": {"values": values}}}

    assert differences(with_values(1, 5), with_values(1, 2, 5)) == {
        "Symbols": [["Plum, weight of the value, 2×", "–", "3"]]
    }
    orders = [BELLS | {"bonuses": dict.fromkeys(names, pick(0.01))} for names in ("ab", "ba")]
    assert differences(*orders) == {"Bonuses": [["order of play", "a, b", "b, a"]]}


def test_a_game_that_lacks_a_part_does_not_hide_how_the_others_differ_in_it():
    rows = differences(BELLS, *(BELLS | {"bonuses": {"a": pick(chance)}} for chance in (0.01, 0.02)))[
        "Bonuses"
    ]
    assert rows[-1] == ["a, trigger, chance", "–", "0.01", "0.02"]


def test_headings_are_short_and_distinct():
    assert told_apart([("A", "a.json"), ("A", "b.json"), ("B", "c.json")]) == ["a.json", "b.json", "B"]
    assert told_apart([("A", "a.json")] * 2) == ["A #1", "A #2"]
    long = told_apart([("x" * 200 + ending,) for ending in ("96", "94")])
    assert [(len(heading), heading[-2:]) for heading in long] == [(32, "96"), (32, "94")]


def test_the_command_lists_ordinary_sheets_and_names_the_file_at_fault(command, tmp_path):
    for name, game in (
        ("a.json", BELLS),
        ("b.json", RICHER | {"modes": {"ante": {"cost": 2, "reels": BELLS["reels"]}}}),
    ):
        (tmp_path / name).write_text(json.dumps(game))
    sheets = json.loads(command("par", "a.json", "b.json", "--brief", "--json", "-o", "both.html").stdout)
    assert (sheets[0], sheets[1]["rtp"]) == (json.loads(json.dumps(sheet_of(BELLS))), 0.75)
    assert "a.json vs b.json" in (tmp_path / "both.html").read_text("utf-8")
    assert "Error: a.json: " in command("par", "b.json", "a.json", "--mode", "ante", exits=2).stderr
