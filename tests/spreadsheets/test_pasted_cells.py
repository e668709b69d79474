"""Paytables and strips as spreadsheets put them on the clipboard."""

import json

import pytest

from py_maths import parse_game
from py_maths.core.errors import InputError
from py_maths.loading.spreadsheets.paytable import with_pasted_pays
from py_maths.loading.spreadsheets.strips import with_pasted_strips

STRIP = ["Wild", "Picture1", "Ten", "Star"]
GAME = {
    "format": 1,
    "name": "Pasted",
    "rows": 1,
    "symbols": {"Wild": {"wild": True}, "Picture1": {}, "Ten": {}, "Star": {"wild_replace": False}},
    "reels": [STRIP] * 5,
    "paylines": [[0] * 5],
    "pays": [{"symbol": name, "mode": "line", "pay": {"5": 1}} for name in STRIP[:3]],
    "theme": {"symbols": {"Picture1": {"label": "Golden tiger"}}},
}
PAYS = {
    "Wild": {"2": 5, "3": 50, "4": 500, "5": 5000},
    "Picture1": {"3": 10, "4": 100, "5": 1000},
    "Ten": {"3": 2, "4": 10, "5": 25},
}
BODY = "Wild|5|50|500|5000\nPicture1||10|100|1000\nTen||2|10|25"
FALLING = "Wild|5000|500|50|5\nPicture1|1000|100|10|\nTen|25|10|2|"


def pasted(cells, **changes):
    game = with_pasted_pays(json.dumps(GAME | changes), cells.replace("|", "\t")).game
    parse_game(game)
    return json.loads(game)["pays"]


def pays_of(cells, **changes):
    return {entry["symbol"]: entry["pay"] for entry in pasted(cells, **changes)}


def turned(cells):
    rows = [row.split("|") for row in cells.split("\n")]
    return "\n".join(map("|".join, zip(*rows, strict=True)))


@pytest.mark.parametrize(
    "cells",
    [
        BODY,
        FALLING,
        turned(BODY),
        f"Symbol|2|3|4|5\n{BODY}\n",
        f"|2|3|4|5\n{BODY}".replace("\n", "\r\n") + "\r\n",
        f"Paytable||||\n\nSymbol|x5|x4|x3|x2\n{FALLING}\n\nAll pays are in credits||||",
        f"Name|5 of a kind|4 of a Kind|Three of a kind|2OAK\n{FALLING}",
        f"Symbol|2.0|3.0|4,00|5,00\n{BODY}",
        f"Symbol|× 2|3x|4×|5+\n{BODY}",
        turned(f"Count|5|4|3|2\n{FALLING}"),
        turned(f"|2 of a kind|3 of a kind|4 of a kind|5 of a kind\n{BODY}"),
        BODY.replace("||", "|-|"),
        BODY.replace("||", "| – |"),
        BODY.replace("||", "|0|"),
        BODY.replace("000", ",000"),
        BODY.replace("000", ".000"),
        BODY.replace("000", "\u202f000"),
        BODY.replace("000", "’000"),
        BODY.replace("5000", "5,000.00").replace("1000", '"1,000"'),
        BODY.replace("5000", "5.000,00").replace("1000", "1.000x"),
        BODY.replace("Picture1", "golden Tiger ").replace("Ten", "10"),
        (
            "Id|Symbol|Label|2|3|4|5|Mode\n1|Wild|Wild|5|50|500|5000|line\n"
            "2|Picture1|Golden tiger||10|100|1000|Line\n3|Ten|10||2|10|25|lines"
        ),
    ],
)
def test_a_paytable_is_read_however_it_is_laid_out(cells):
    assert pays_of(cells) == PAYS


@pytest.mark.parametrize(
    ("cells", "pay"),
    [
        ("Ten|0,5|2,25|1.000", {"3": 0.5, "4": 2.25, "5": 1000}),
        ("Ten|0,125|1,250|5", {"3": 0.125, "4": 1.25, "5": 5}),
        ("Ten|1|1.250|5", {"3": 1, "4": 1.25, "5": 5}),
        ("Ten|10|50", {"4": 10, "5": 50}),
        ("|3|4|5\nTen|9|0|4", {"3": 9, "4": 0, "5": 4}),
    ],
)
def test_one_symbol_takes_its_pays_and_the_others_keep_theirs(cells, pay):
    assert pays_of(cells) == {"Wild": {"5": 1}, "Picture1": {"5": 1}, "Ten": pay}


def test_a_new_scatter_is_added_and_a_row_of_zeros_is_removed():
    assert pasted("|3|4|5\nStar|2|5|20\nWild|0|0|0") == [
        *GAME["pays"][1:],
        {"symbol": "Star", "mode": "scatter", "pay": {"3": 2, "4": 5, "5": 20}},
    ]


def test_areas_take_ranges_or_else_the_counts_that_they_had():
    pays = [{"symbol": "Ten", "mode": "anywhere", "pay": {"8": 1, "10": 2, "12": 3}}]
    assert pays_of("Symbol|12+|9-11|7–8\nTen|50|25|10", pays=pays) == {"Ten": {"7": 10, "9": 25, "12": 50}}
    assert pays_of("Ten|50|25|10", pays=pays) == {"Ten": {"8": 10, "10": 25, "12": 50}}
    with pytest.raises(InputError, match="which count the pays from cell B1"):
        pasted("Ten|50|25", pays=pays)


def test_a_symbol_with_two_entries_needs_its_mode():
    pays = [{"symbol": "Ten", "mode": mode, "pay": {"5": 1}} for mode in ("line", "scatter")]
    assert [entry["pay"] for entry in pasted("Ten|7|scatter", pays=pays)] == [{"5": 1}, {"5": 7}]
    with pytest.raises(InputError, match="Cell A1 names 'Ten', which has line and scatter pays"):
        pasted("Ten|7", pays=pays)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("Wild|1,000", "Cell B1 holds '1,000', which could be 1000 or 1"),
        ("Wild|1|2.5\nTen|1|2,5", "Cell C2 holds '2,5', but the cells before it use the other"),
        ("Wild|5|50|500\nTen|25|10|2", "which count the pays from cell B1"),
        ("Wild|1|2|3|4|5|6", "which count the pays from cell B1"),
        ("7|Wild|50|500", "which count the pays from cell A1"),
        ("Wild|5|50\nTne|2|10", "Cell A2 holds 'Tne', which is not a symbol"),
        ("Wlid|3|4|5\nTen|2|10|25", "Cell A1 holds 'Wlid', which is not a symbol"),
        ("Bell|5|10|25\nTen|2|10|25", "Cell A1 holds 'Bell', which is not a symbol"),
        ("|3|4|5\nBell|5|10|25\nTen|2|10|25", "Cell A2 holds 'Bell', which is not a symbol"),
        ("Wild|5|50\n|2|10", "Cell A2 is blank, but has pays"),
        ("Wild|5|50\nTen|2|#REF!", "Cell C2 holds '#REF!', which is not an amount"),
        ("Wild|5E+01|500\nTen|2E+00|10", "Cell B1 holds '5E\\+01', which is not an amount"),
        ("10|25|50", "Cell A1 could be a pay or a symbol"),
        ("Wild|5|50\nTen|2|-10", "Cell C2 holds '-10', which is not an amount"),
        ("Wild|5|50\nTen|2|1 2", "Cell C2 holds '1 2', which is not an amount"),
        ("Symbol|Count|Pay\nWild|3|50", "Cell B1 holds 'Count', which is not a count"),
        ("Symbol|Pay\nWild|50\nTen|5", "Cell B1 holds 'Pay', which is not a count"),
        ("Symbol|3|4|Hits\nWild|5|50|800", "Cell D1 holds 'Hits', which is not a count"),
        ("Symbol|3|x3\nWild|5|50", "Cell C1 heads a second set of pays for 3"),
        ("Wild|3|50\nWild|4|500", "Cells A1 and A2 both name 'Wild'"),
        ("5|50\n2|20", "no symbol of this game"),
        ("Wild|Ten\nTen|Wild", "no pays"),
        ("Wild 5 50", "no columns"),
        ("|", "no symbol of this game"),
    ],
)
def test_a_doubtful_paytable_is_refused_at_its_cell(cells, message):
    with pytest.raises(InputError, match=message):
        pasted(cells)


@pytest.mark.parametrize("owner", [[], ["modes", "ante"]])
@pytest.mark.parametrize("arrange", [str, turned])
def test_strips_are_pasted_by_name_or_label(owner, arrange):
    game = GAME | {"modes": {"ante": {"cost": 2}}}
    cells = arrange("R1|R2|R3|R4|R5\nWild|10|Ten|Star|Ten\ngolden tiger|Wild|Wild|Wild|Wild\nTen||||")
    revised = json.loads(with_pasted_strips(json.dumps(game), cells.replace("|", "\t"), owner))
    rest = [[name, "Wild"] for name in ("Ten", "Ten", "Star", "Ten")]
    strips = {"reels": [["Wild", "Picture1", "Ten"], *rest]}
    assert revised == game | ({"modes": {"ante": {"cost": 2} | strips}} if owner else strips)
